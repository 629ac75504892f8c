// _socket: the socket type, with what asyncio and simple clients and servers need.
#include "modules/socket/socket.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "modules/socket/transfer.hpp"
#include "runtime/errors/warnings.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/system_call.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::sockets {
namespace {

int64_t& default_timeout() {
  return interpreter.state.once([] { return no_timeout; });
}

Result<int64_t> to_timeout(Thread& thread, View seconds) {
  if (seconds.is_none()) return no_timeout;
  const int64_t nanoseconds = TRY(to_nanoseconds(thread, seconds));
  if (nanoseconds < 0) return thread.raise(ValueError, "Timeout value out of range");
  return nanoseconds;
}

Value from_timeout(int64_t timeout) {
  return timeout < 0 ? Value(None) : make_float(static_cast<double>(timeout) / 1e9);
}

Status apply_timeout(Thread& thread, Socket& self, int64_t timeout) {
  self.timeout = timeout;
  int never_blocks = timeout >= 0 ? 1 : 0;
  return check(thread, ioctl(self.descriptor, FIONBIO, &never_blocks));
}

Result<int> get_number_option(Thread& thread, int descriptor, int level, int name) {
  int value = 0;
  socklen_t size = sizeof value;
  TRY(check(thread, getsockopt(descriptor, level, name, &value, &size)));
  return value;
}

Status adopt(Thread& thread, Socket& self, int descriptor, int family, int kind, int protocol) {
  self.descriptor = descriptor;
  self.family = family;
  self.kind = kind & ~(SOCK_NONBLOCK | SOCK_CLOEXEC);
  self.protocol = protocol;
  const int64_t timeout = (kind & SOCK_NONBLOCK) != 0 ? 0 : default_timeout();
  return timeout >= 0 ? apply_timeout(thread, self, timeout) : Status{};
}

Ref<Socket> create(Thread&, Type& type, const Arguments&) { return make_as<Socket>(type); }

Status initialize(Thread& thread, Socket& self, int family, int kind, int protocol,
                  std::optional<int> existing) {
  if (existing) {
    if (*existing < 0) return thread.raise(ValueError, "negative file descriptor");
    if (family == -1) family = TRY(get_number_option(thread, *existing, SOL_SOCKET, SO_DOMAIN));
    if (kind == -1) kind = TRY(get_number_option(thread, *existing, SOL_SOCKET, SO_TYPE));
    if (protocol == -1)
      protocol = TRY(get_number_option(thread, *existing, SOL_SOCKET, SO_PROTOCOL));
    return adopt(thread, self, *existing, family, kind, protocol);
  }
  if (family == -1) family = AF_INET;
  if (kind == -1) kind = SOCK_STREAM;
  if (protocol == -1) protocol = 0;
  const int64_t made = TRY(checked(thread, socket(family, kind | SOCK_CLOEXEC, protocol)));
  return adopt(thread, self, static_cast<int>(made), family, kind, protocol);
}

int detach(Thread&, Socket& self) { return std::exchange(self.descriptor, -1); }
int get_descriptor(Thread&, Socket& self) { return self.descriptor; }

Status close_descriptor(Thread& thread, int descriptor) {
  return close(descriptor) == 0 || errno == ECONNRESET ? Status{} : raise_os_error(thread, errno);
}

Status close_socket(Thread& thread, Socket& self) {
  return self.descriptor >= 0 ? close_descriptor(thread, detach(thread, self)) : Status{};
}

Status finalize_socket(Thread& thread, Socket& self) {
  if (self.descriptor < 0) return {};
  warn_of_unclosed(thread, self, fmt::format("unclosed {}", TRY(repr(thread, self))));
  return close_socket(thread, self);
}

std::string describe(Thread&, Socket& self) {
  return fmt::format("<socket object, fd={}, family={}, type={}, proto={}>", self.descriptor,
                     self.family, self.kind, self.protocol);
}

Status set_timeout(Thread& thread, Socket& self, View seconds) {
  return apply_timeout(thread, self, TRY(to_timeout(thread, seconds)));
}
Value get_timeout(Thread&, Socket& self) { return from_timeout(self.timeout); }
Status set_blocking(Thread& thread, Socket& self, bool blocks) {
  return apply_timeout(thread, self, blocks ? no_timeout : 0);
}
bool get_blocking(Thread&, Socket& self) { return self.timeout != 0; }

Status bind_to(Thread& thread, Socket& self, View given) {
  Address address = TRY(to_address(thread, self.family, given));
  return check(thread, bind(self.descriptor, address.get(), address.size));
}

Status start_listening(Thread& thread, Socket& self, int backlog) {
  return check(thread, listen(self.descriptor, std::max(backlog, 0)));
}

Result<Ref<Tuple>> accept_one(Thread& thread, Socket& self) {
  Address peer;
  const int64_t accepted = TRY(transfer(thread, self, POLLIN, [&] {
    return accept4(self.descriptor, peer.get(), &peer.size, SOCK_CLOEXEC);
  }));
  return make_tuple({View::small(accepted), from_address(peer)});
}

// The error number, or 0.
Result<int> try_to_connect(Thread& thread, Socket& self, View given) {
  Address address = TRY(to_address(thread, self.family, given));
  const int error = connect(self.descriptor, address.get(), address.size) == 0 ? 0 : errno;
  if (self.timeout == 0 || (error != EINPROGRESS && error != EINTR)) return error;
  TRY(thread.poll());
  Deadline deadline(self.timeout);
  TRY(wait_until_ready(thread, self, POLLOUT, deadline));
  return get_number_option(thread, self.descriptor, SOL_SOCKET, SO_ERROR);
}

Status connect_to(Thread& thread, Socket& self, View given) {
  const int error = TRY(try_to_connect(thread, self, given));
  return error == 0 ? Status{} : raise_os_error(thread, error);
}

Status shut_down(Thread& thread, Socket& self, int how) {
  return check(thread, shutdown(self.descriptor, how));
}

template <auto query>
Result<Value> get_address(Thread& thread, Socket& self) {
  Address address;
  TRY(check(thread, query(self.descriptor, address.get(), &address.size)));
  return from_address(address);
}

Result<Value> get_option(Thread& thread, Socket& self, int level, int name, int size) {
  constexpr int largest_option = 1024;
  if (size == 0) return make_int(TRY(get_number_option(thread, self.descriptor, level, name)));
  if (size < 0 || size > largest_option)
    return thread.raise(OSError, "getsockopt buflen out of range");
  char bytes[largest_option];
  socklen_t filled = size;
  TRY(check(thread, getsockopt(self.descriptor, level, name, bytes, &filled)));
  return make_bytes({bytes, filled});
}

Status set_option(Thread& thread, Socket& self, int level, int name, View value) {
  if (has_index(value)) {
    const int number = TRY(to_int32(thread, value));
    return check(thread, setsockopt(self.descriptor, level, name, &number, sizeof number));
  }
  Buffer bytes;
  TRY(bytes.acquire(thread, value));
  return check(thread, setsockopt(self.descriptor, level, name, bytes.data(), bytes.size()));
}

Result<int64_t> send_part(Thread& thread, Socket& self, std::string_view bytes, int flags,
                          Address* peer = nullptr) {
  return transfer(thread, self, POLLOUT, [&] {
    return sendto(self.descriptor, bytes.data(), bytes.size(), flags,
                  peer != nullptr ? peer->get() : nullptr, peer != nullptr ? peer->size : 0);
  });
}

Result<int64_t> send_some(Thread& thread, Socket& self, Buffer& bytes, int flags) {
  return send_part(thread, self, bytes.view(), flags);
}

Status send_all(Thread& thread, Socket& self, Buffer& bytes, int flags) {
  std::string_view rest = bytes.view();
  do {
    rest.remove_prefix(TRY(send_part(thread, self, rest, flags)));
    TRY(thread.poll());
  } while (!rest.empty());
  return {};
}

// (data, address) or (data, flags, address)
Result<int64_t> send_to(Thread& thread, Socket& self, Buffer& bytes, View second, View third) {
  Address peer = TRY(to_address(thread, self.family, third ? third : second));
  return send_part(thread, self, bytes.view(), third ? TRY(to_int32(thread, second)) : 0, &peer);
}

Result<int64_t> receive_part(Thread& thread, Socket& self, char* target, int64_t size, int flags,
                             Address& peer) {
  return transfer(thread, self, POLLIN, [&] {
    return recvfrom(self.descriptor, target, size, flags, peer.get(), &peer.size);
  });
}

template <bool with_address>
Result<Value> receive(Thread& thread, Socket& self, int64_t size, int flags) {
  if (size < 0) return thread.raise(ValueError, "negative buffersize in recv");
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  Address peer;
  const int64_t count = TRY(receive_part(thread, self, bytes->data(), size, flags, peer));
  Value received = shrink_bytes(std::move(bytes), std::min(count, size));
  return with_address ? Value(make_tuple({received, from_address(peer)})) : std::move(received);
}

template <bool with_address>
Result<Value> receive_into(Thread& thread, Socket& self, WritableBuffer& target, int64_t size,
                           int flags) {
  if (size < 0) return thread.raise(ValueError, "negative buffersize in recv_into");
  if (size > target.size()) return thread.raise(ValueError, "buffer too small for requested bytes");
  Address peer;
  const View count = View::small(
      TRY(receive_part(thread, self, target.data(), size > 0 ? size : target.size(), flags, peer)));
  return with_address ? Value(make_tuple({count, from_address(peer)})) : Value(count);
}

const Member members[] = {
    slot<Slot::New, &create>(),
    initializer<&initialize, "socket(family=-1, type=-1, proto=-1, fileno=None)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Finalize, &finalize_socket>(),
    method<&get_descriptor>("fileno()", "The descriptor."),
    method<&detach>("detach()", "Give the descriptor up, and return it."),
    method<&close_socket>("close()", "Close the socket."),
    method<&set_timeout>("settimeout(timeout, /)", "Set how many seconds an operation may wait."),
    method<&get_timeout>("gettimeout()", "How many seconds an operation may wait, or None."),
    method<&set_blocking>("setblocking(flag, /)", "Wait without limit, or never."),
    method<&get_blocking>("getblocking()", "Whether operations wait."),
    method<&bind_to>("bind(address, /)", "Take a local address."),
    method<&start_listening>("listen(backlog=128, /)", "Start accepting connections."),
    method<&accept_one>("_accept()", "The descriptor and address of the next connection."),
    method<&connect_to>("connect(address, /)", "Connect to an address."),
    method<&try_to_connect>("connect_ex(address, /)", "Connect, and return the error number or 0."),
    method<&shut_down>("shutdown(how, /)", "Stop reading, writing or both."),
    method<&get_address<&getsockname>>("getsockname()", "The local address."),
    method<&get_address<&getpeername>>("getpeername()", "The other end's address."),
    method<&get_option>("getsockopt(level, option, buflen=0, /)",
                        "An option, as an int or as bytes."),
    method<&set_option>("setsockopt(level, option, value, /)",
                        "Set an option to an int or to bytes."),
    method<&send_some>("send(data, flags=0, /)", "Send some of the bytes, and return the count."),
    method<&send_all>("sendall(data, flags=0, /)", "Send all the bytes."),
    method<&send_to>("sendto(data, flags_or_address, address=?, /)",
                     "Send a datagram to an address."),
    method<&receive<false>>("recv(buffersize, flags=0, /)", "Receive up to that many bytes."),
    method<&receive<true>>("recvfrom(buffersize, flags=0, /)",
                           "Like recv(), with the sender's address."),
    method<&receive_into<true>>("recvfrom_into(buffer, nbytes=0, flags=0)",
                                "Like recv_into(), with the sender's address."),
    method<&receive_into<false>>("recv_into(buffer, nbytes=0, flags=0)",
                                 "Receive into a buffer, and return the count."),
    field<&Socket::family>("family"),
    field<&Socket::kind>("type"),
    field<&Socket::protocol>("proto"),
    attribute<&get_timeout>("timeout"),
};

Result<Ref<Tuple>> make_pair(Thread& thread, int family, int kind, int protocol) {
  int ends[2];
  TRY(check(thread, socketpair(family, kind | SOCK_CLOEXEC, protocol, ends)));
  Ref<Tuple> pair = make_tuple({make<Socket>(), make<Socket>()});
  for (int i = 0; i < 2; ++i)
    TRY(adopt(thread, as<Socket>((*pair)[i]), ends[i], family, kind, protocol));
  return pair;
}

Result<int64_t> duplicate(Thread& thread, int descriptor) {
  return checked(thread, fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
}
Value get_default_timeout(Thread&) { return from_timeout(default_timeout()); }
Status set_default_timeout(Thread& thread, View seconds) {
  default_timeout() = TRY(to_timeout(thread, seconds));
  return {};
}

const Member functions[] = {
    function<&make_pair>("socketpair(family=1, type=1, proto=0, /)",
                         "Two sockets that are connected to each other."),
    function<&duplicate>("dup(integer, /)", "Another descriptor for the same socket."),
    function<&close_descriptor>("close(integer, /)", "Close a socket's descriptor."),
    function<&get_default_timeout>("getdefaulttimeout()", "The timeout that new sockets get."),
    function<&set_default_timeout>("setdefaulttimeout(timeout, /)",
                                   "Set the timeout that new sockets get."),
};

Status populate(Thread& thread, Module& module) {
  module.add(Socket::type);
  module.add("SocketType", Socket::type);
  module.add("error", OSError);
  module.add("timeout", TimeoutError);
  module.add("has_ipv6", True);
  module.add(message_functions);
  add_socket_constants(module);
  return add_address_functions(thread, module);
}

}  // namespace

Type Socket::type{layout_of<Socket>,
                  "_socket.socket",
                  members,
                  {.flags = type_flag::subclassable,
                   .doc = "One end of a connection.",
                   .more_members = {&message_members}}};

}  // namespace pyassay::modules::sockets

namespace pyassay::modules {
extern const NativeModule socket_module{"_socket", "Sockets.", sockets::functions,
                                        &sockets::populate};
}
