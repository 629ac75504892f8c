// select.epoll: a set of descriptors to wait for, which the kernel keeps.
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <climits>

#include "modules/constants.hpp"
#include "modules/select/select.hpp"
#include "modules/time/duration.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

struct Epoll : Object {
  static Type type;
  // -1 once closed.
  int descriptor;

  explicit Epoll(int opened) : descriptor(opened) {}
  Epoll(const Epoll&) = delete;
  Epoll& operator=(const Epoll&) = delete;
  ~Epoll() { close_now(); }
  void close_now() {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
  }
};

Result<Ref<Epoll>> create(Thread& thread, Type&, int size_hint, int flags) {
  if (size_hint <= 0 && size_hint != -1) return thread.raise(ValueError, "negative sizehint");
  if (flags != 0 && flags != EPOLL_CLOEXEC) return thread.raise(OSError, "invalid flags");
  return make<Epoll>(static_cast<int>(TRY(checked(thread, epoll_create1(EPOLL_CLOEXEC)))));
}
Ref<Epoll> adopt(Thread&, Type&, int descriptor) { return make<Epoll>(descriptor); }

Result<int> descriptor_of(Thread& thread, Epoll& self) {
  if (self.descriptor < 0) return thread.raise(ValueError, "I/O operation on closed epoll object");
  return self.descriptor;
}

void close_set(Thread&, Epoll& self) { self.close_now(); }
bool is_closed(Thread&, Epoll& self) { return self.descriptor < 0; }
void leave(Thread&, Epoll& self, Views) { self.close_now(); }
Result<Value> enter(Thread& thread, Epoll& self) {
  TRY(descriptor_of(thread, self));
  return self;
}

template <int operation>
Status control(Thread& thread, Epoll& self, Descriptor watched, View events) {
  epoll_event event{static_cast<uint32_t>(low_bits_of_int(TRY(to_index(thread, events)))),
                    {.fd = watched}};
  return check(thread, epoll_ctl(TRY(descriptor_of(thread, self)), operation, watched, &event));
}
Status forget(Thread& thread, Epoll& self, Descriptor watched) {
  return control<EPOLL_CTL_DEL>(thread, self, watched, View::small(0));
}

int milliseconds_in(const timespec* time) {
  constexpr int64_t million = 1'000'000;
  return time != nullptr ? static_cast<int>((nanoseconds_of(*time) + million - 1) / million) : -1;
}

Result<Ref<List>> poll_ready(Thread& thread, Epoll& self, View timeout, int most) {
  // What is left over is given by the next call.
  constexpr int usual_most = 1023, largest_most = 1 << 20;
  TRY(descriptor_of(thread, self));
  const int64_t nanoseconds =
      timeout.is_none() ? -1
                        : TRY(to_timeout(thread, timeout, "timeout must be an integer or None"));
  if (nanoseconds / 1'000'000 >= INT_MAX)
    return thread.raise(OverflowError, "timeout is too large");
  if (most < 1 && most != -1)
    return thread.raise(ValueError, "maxevents must be greater than 0, got {}", most);
  std::vector<epoll_event> events(most == -1 ? usual_most : std::min(most, largest_most));
  Deadline deadline(nanoseconds);
  events.resize(TRY(blocking(thread, [&] {
    return epoll_wait(self.descriptor, events.data(), static_cast<int>(events.size()),
                      milliseconds_in(deadline.remaining()));
  })));
  Ref<List> ready = make_list();
  for (const epoll_event& event : events)
    TRY(ready->append(thread, make_tuple({make_int(event.data.fd), make_int(event.events)})));
  return ready;
}

const Member members[] = {
    constructor<&create, "epoll(sizehint=-1, flags=0)">(),
    class_method<&adopt>("fromfd(fd, /)", "The set that a descriptor stands for."),
    method<&descriptor_of>("fileno()", "The set's own descriptor."),
    method<&close_set>("close()", "Close that descriptor."),
    method<&enter>("__enter__()", "The set itself."),
    method<&leave>("__exit__(*details)", "Close the set."),
    method<&control<EPOLL_CTL_ADD>>("register(fd, eventmask=7)",
                                    "Watch a descriptor for the events."),
    method<&control<EPOLL_CTL_MOD>>("modify(fd, eventmask)", "Watch it for other events."),
    method<&forget>("unregister(fd)", "Stop watching it."),
    method<&poll_ready>("poll(timeout=None, maxevents=-1)",
                        "Wait some seconds; list descriptors and their events."),
    attribute<&is_closed>("closed"),
};

Type Epoll::type{
    layout_of<Epoll>, "select.epoll", members, {.doc = "A set of descriptors to wait for."}};

constexpr NamedConstant constants[] = {
    C_CONSTANT(EPOLLIN),     C_CONSTANT(EPOLLOUT),     C_CONSTANT(EPOLLPRI),
    C_CONSTANT(EPOLLERR),    C_CONSTANT(EPOLLHUP),     C_CONSTANT(EPOLLRDHUP),
    C_CONSTANT(EPOLLET),     C_CONSTANT(EPOLLONESHOT), C_CONSTANT(EPOLLEXCLUSIVE),
    C_CONSTANT(EPOLLRDNORM), C_CONSTANT(EPOLLRDBAND),  C_CONSTANT(EPOLLWRNORM),
    C_CONSTANT(EPOLLWRBAND), C_CONSTANT(EPOLLMSG),     C_CONSTANT(EPOLL_CLOEXEC)};

}  // namespace

void add_epoll(Module& module) {
  module.add(Epoll::type);
  add_constants(module, constants);
}

}  // namespace pyassay::modules
