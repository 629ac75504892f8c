"""A small kernel that switches between tasks, which pass linked packets to one another."""

SWITCHES = 130000


class Packet:
    def __init__(self, owner):
        self.link = None
        self.owner = owner
        self.payload = 0


class Task:
    def __init__(self, kernel):
        self.head = self.tail = None
        self.handled = 0
        self.next_task = kernel.tasks
        kernel.tasks = self

    def post(self, packet):
        packet.link = None
        if self.head is None:
            self.head = packet
        else:
            self.tail.link = packet
        self.tail = packet

    def is_ready(self):
        return self.head is not None

    def resume(self):
        packet = self.head
        self.head = packet.link
        self.handled += 1
        self.handle(packet)


class Client(Task):
    def __init__(self, kernel, server, stride):
        super().__init__(kernel)
        self.server = server
        self.stride = stride
        self.total = 0

    def handle(self, packet):
        self.total = (self.total + packet.payload + self.stride) % 65521
        packet.payload = self.total
        self.server.post(packet)


class Router(Task):
    def __init__(self, kernel, devices):
        super().__init__(kernel)
        self.devices = devices

    def handle(self, packet):
        self.devices[packet.payload % len(self.devices)].post(packet)


class Device(Task):
    def __init__(self, kernel, latency):
        super().__init__(kernel)
        self.latency = latency
        self.busy = 0

    def is_ready(self):
        if self.busy:
            self.busy -= 1
            return False
        return super().is_ready()

    def handle(self, packet):
        self.busy = self.latency
        packet.payload = (packet.payload >> 1) ^ self.handled
        packet.owner.post(packet)


class Kernel:
    def __init__(self):
        self.tasks = None

    def schedule(self, switches):
        task = self.tasks
        while switches:
            if task.is_ready():
                task.resume()
                switches -= 1
            else:
                task = task.next_task or self.tasks


def run():
    kernel = Kernel()
    router = Router(kernel, [Device(kernel, latency) for latency in (0, 1, 2)])
    clients = [Client(kernel, router, stride) for stride in (3, 7, 11, 19)]
    for client in clients:
        for _ in range(3):
            client.post(Packet(client))
    kernel.schedule(SWITCHES)
    return sum(client.total * client.handled for client in clients)


if __name__ == "__main__":
    print(run())
