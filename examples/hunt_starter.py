import random


def simulate_pokemon_hunt():
    """One hunt. Returns the name of the Pokemon that was caught, or "" if the hunt failed."""
    if random.random() >= 0.75:
        return ""
    names = ["Magikarp", "Charmander", "Pikachu", "Eevee", "Squirtle", "Snorlax", "Dragonite"]
    return random.choices(names, weights=[35, 15, 15, 12, 10, 8, 5])[0]
