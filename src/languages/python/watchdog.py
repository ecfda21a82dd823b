"""Stops a run that does not end. Only the program's own work counts: not its pauses, its imports or a busy machine."""
import _signal as signal, sys, time

cycle = part("cycle")
# A stall of the machine can look like one late tick, but not like several.
STRIKES, TICK = 3, 0.001
# A page looks at its clock once in a lap of jumps. That clock counts a busy machine too, so a short run has time to spare.
LAP, SHORT_RUN_JUMPS, SHORT_RUN_SECONDS = 100, 10_000, 0.05


class Stop(BaseException):
    """Ends a run that has met a limit."""


class Watchdog:
    def __init__(self, owns, source):
        self.owns, self.source, self.running, self.struck, self.ticking = owns, source, False, False, False
        if sys.platform == "emscripten":
            self.watch_jumps()
        elif hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, self.tick)
            self.wind = self.set_timer

    def wind(self):
        """On Windows, the checker ends the process instead."""

    def set_timer(self):
        """A timer of processor time is too coarse for a short limit, so one of real time wakes us to look."""
        if not self.ticking:  # Setting it costs a tenth of a short run, so it ticks on from one to the next.
            self.interval = min(TICK, self.seconds / 8)
            signal.setitimer(signal.ITIMER_REAL, self.interval, self.interval)
            self.ticking = True

    def start(self, seconds):
        self.seconds, self.strikes, self.struck, self.started, self.running = seconds, 0, False, None, True
        self.wind()

    def stop(self):
        self.struck = True
        raise Stop

    def tick(self, _number, frame):
        if not self.running:
            self.ticking = False
            return signal.setitimer(signal.ITIMER_REAL, 0)
        now = time.process_time()
        if self.started is None:
            self.started, self.deadline = now, now + self.seconds
            return
        self.ticking = False
        if now < self.deadline:  # Looking ever more seldom costs a slow program next to nothing.
            signal.setitimer(signal.ITIMER_REAL, max(min(now - self.started, self.deadline - now), self.interval), self.interval)
            if frame and self.owns(frame.f_code.co_filename):
                cycle.follow(frame, self.source(frame.f_code.co_filename), self.stop)
            return
        while frame and frame.f_code.co_name != "<module>":
            frame = frame.f_back
        path = frame and frame.f_code.co_filename
        if not self.struck and path and path != "<string>" and not self.owns(path):  # A library is being imported.
            return self.start(self.seconds)
        self.strikes, self.deadline = self.strikes + 1, time.process_time() + TICK / 2
        if self.strikes >= STRIKES:
            self.stop()

    def watch_jumps(self):
        """A page has no timers that interrupt, so loops look at the clock."""
        monitoring, jumps, spent, looked, output = sys.monitoring, 0, 0, 0, None

        def jump(code, _from, _to):
            nonlocal jumps, spent, looked
            if not self.owns(code.co_filename):
                return monitoring.DISABLE
            jumps += 1
            if jumps % LAP == 0 and self.running:
                allowed = max(self.seconds, SHORT_RUN_SECONDS) if jumps < SHORT_RUN_JUMPS else self.seconds
                now = time.monotonic()
                spent, looked = spent + min(now - looked, allowed / STRIKES), now
                if spent >= allowed or output.tell() > 2 ** 20:
                    self.stop()

        def wind():  # The program may go on to put something of its own in place of stdout.
            nonlocal jumps, spent, looked, output
            jumps, spent, looked, output = 0, 0, time.monotonic(), sys.stdout
        if not monitoring.get_tool(4):
            monitoring.use_tool_id(4, "tallgrass")
        monitoring.register_callback(4, monitoring.events.JUMP, jump)
        monitoring.set_events(4, monitoring.events.JUMP)
        self.wind = wind
