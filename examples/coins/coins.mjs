import { ask, defineAssignment, rule, say } from 'tallgrass';

const PRICE = 50;
const COINS = ['25', '10', '5'];

export default defineAssignment({
  name: 'coins',

  *dialogue() {
    let due = PRICE;
    yield rule('price');
    while (due > 0) {
      yield say`Still to pay: ${due}`;
      const coin = yield ask('coin')`Next coin? `;
      if (COINS.includes(coin)) {
        due -= Number(coin);
        yield rule('coin');
      } else {
        yield rule('reject');
        yield say`That coin is not accepted.`;
      }
    }
    yield rule('change');
    yield say`Paid. Your change is ${-due}`;
  },

  rules: {
    price: `A ticket costs ${PRICE}.`,
    coin: 'A coin of 25, 10 or 5 lowers what is still to pay.',
    reject: 'Anything else is not accepted, and pays nothing.',
    change: 'Once the ticket is paid, print what was paid too much.',
    loop: 'Ask for coins until the price is reached, and no longer.',
  },

  answers: { coin: [...COINS, '20', '50', '0', '-5', 'ten', ''] },

  cases: {
    'exact-money': ['25', '25'],
    'five-short': ['25', '10', '10', '5'],
    'most-change': ['25', '10', '10', '25'],
  },
});
