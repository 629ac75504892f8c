"""A packet scheduler: polymorphic methods, super() and properties."""


class Packet:
    def __init__(self, serial):
        self.serial = serial
        self.hops = 0
        self.next = None


class Task:
    def __init__(self, system, priority):
        self.system = system
        self.priority = priority
        self.first = self.last = None
        self.handled = 0

    @property
    def ready(self):
        return self.first is not None

    def receive(self, packet):
        packet.next = None
        if self.first is None:
            self.first = packet
        else:
            self.last.next = packet
        self.last = packet

    def step(self):
        packet = self.first
        self.first = packet.next
        self.handled += 1
        packet.hops += 1
        self.system.tasks[self.route(packet) % len(self.system.tasks)].receive(packet)

    def route(self, packet):
        return self.priority + 1


class Splitter(Task):
    def route(self, packet):
        return super().route(packet) + (packet.hops & 3)


class Counter(Task):
    def __init__(self, system, priority):
        super().__init__(system, priority)
        self.sum = 0

    def route(self, packet):
        self.sum = (self.sum + packet.serial) & 0xFFFF
        return self.sum


class Delay(Task):
    skipped = False

    def step(self):
        self.skipped = not self.skipped
        if not self.skipped:
            super().step()


class System:
    def __init__(self):
        self.tasks = [kind(self, i) for i, kind in enumerate([Task, Splitter, Counter, Delay] * 2)]
        for serial in range(12):
            self.tasks[serial % 8].receive(Packet(serial))

    def run(self, rounds):
        for _ in range(rounds):
            for task in self.tasks:
                if task.ready:
                    task.step()


system = System()
system.run(130000)
print([task.handled for task in system.tasks])
