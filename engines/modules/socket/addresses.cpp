// Converts and looks up the addresses of sockets.
#include <arpa/inet.h>
#include <netdb.h>
#include <sys/un.h>
#include <unistd.h>

#include <climits>
#include <memory>

#include "modules/socket/socket.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/system_call.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::modules::sockets {
namespace {

constexpr size_t path_offset = offsetof(sockaddr_un, sun_path);
constexpr ExceptionClass<"socket.gaierror"> lookup_error;
constexpr ExceptionClass<"socket.herror"> host_error;

using Answers = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

Failure raise_numbered(Thread& thread, Type& type, int number, const char* text) {
  return thread.raise(
      as_ref<BaseException>(TRY(call(thread, type, make_int(number), make_str(text)))));
}

Status check_look_up(Thread& thread, int problem) {
  if (problem == 0) return {};
  return raise_numbered(thread, *lookup_error, problem, gai_strerror(problem));
}

Status look_up(Thread& thread, const char* host, const char* service, const addrinfo& hints,
               Answers& answers) {
  addrinfo* first = nullptr;
  const int problem = getaddrinfo(host, service, &hints, &first);
  answers.reset(first);
  return check_look_up(thread, problem);
}

Address address_of(const addrinfo& answer) {
  Address address{{}, answer.ai_addrlen};
  std::memcpy(&address.storage, answer.ai_addr, answer.ai_addrlen);
  return address;
}

Result<Address> to_path_address(Thread& thread, View given) {
  Buffer bytes;
  if (!is<Str>(given)) TRY(bytes.acquire(thread, given));
  const std::string path =
      is<Str>(given) ? TRY(encode_file_name(thread, as<Str>(given))) : std::string(bytes.view());
  if (path.size() >= sizeof(sockaddr_un::sun_path))
    return thread.raise(OSError, "AF_UNIX path too long");
  Address address{{}, static_cast<socklen_t>(path_offset + path.size())};
  address.storage.ss_family = AF_UNIX;
  path.copy(address.as<sockaddr_un>().sun_path, path.size());
  return address;
}

Result<std::string> to_presentation(Thread& thread, int family, const void* packed) {
  char text[INET6_ADDRSTRLEN];
  if (inet_ntop(family, packed, text, sizeof text) == nullptr) return raise_os_error(thread, errno);
  return std::string(text);
}

Result<size_t> packed_size(Thread& thread, int family) {
  if (family != AF_INET && family != AF_INET6) return raise_os_error(thread, EAFNOSUPPORT);
  return family == AF_INET ? sizeof(in_addr) : sizeof(in6_addr);
}

Result<Ref<Bytes>> pack_address(Thread& thread, int family, const std::string& text) {
  std::string packed(TRY(packed_size(thread, family)), '\0');
  if (inet_pton(family, text.c_str(), packed.data()) == 1) return make_bytes(packed);
  return thread.raise(OSError, "illegal IP address string passed to inet_pton");
}

Result<std::string> unpack_address(Thread& thread, int family, Buffer& packed) {
  if (packed.view().size() != TRY(packed_size(thread, family))) {
    return thread.raise(ValueError, "invalid length of packed IP address string");
  }
  return to_presentation(thread, family, packed.data());
}

Result<Ref<List>> list_addresses(Thread& thread, View host, View port, int family, int kind,
                                 int protocol, int flags) {
  const std::string name = host.is_none() ? "" : TRY(to_system_text(thread, host));
  const std::string service = port.is_none() ? ""
                              : is_int(port) ? std::to_string(TRY(to_int64(thread, port)))
                                             : TRY(to_system_text(thread, port));
  const addrinfo hints{flags, family, kind, protocol, 0, nullptr, nullptr, nullptr};
  Answers answers(nullptr, &freeaddrinfo);
  TRY(look_up(thread, host.is_none() ? nullptr : name.c_str(),
              port.is_none() ? nullptr : service.c_str(), hints, answers));
  Ref<List> all = make_list();
  for (const addrinfo* answer = answers.get(); answer != nullptr; answer = answer->ai_next) {
    Address address = address_of(*answer);
    TRY(all->append(
        thread, make_tuple({make_int(answer->ai_family), make_int(answer->ai_socktype),
                            make_int(answer->ai_protocol),
                            make_str(answer->ai_canonname != nullptr ? answer->ai_canonname : ""),
                            from_address(address)})));
  }
  return all;
}

Result<std::string> address_of_host(Thread& thread, View host) {
  Address address = TRY(to_address(thread, AF_INET, make_tuple({host, View::small(0)})));
  return to_presentation(thread, AF_INET, &address.as<sockaddr_in>().sin_addr);
}

Result<Ref<Bytes>> pack_dotted_address(Thread& thread, const std::string& text) {
  in_addr packed{};
  if (text.find('\0') != text.npos) return thread.raise(ValueError, "embedded null character");
  if (inet_aton(text.c_str(), &packed) == 0)
    return thread.raise(OSError, "illegal IP address string passed to inet_aton");
  return make_bytes({reinterpret_cast<const char*>(&packed), sizeof packed});
}

Result<std::string> unpack_dotted_address(Thread& thread, Buffer& packed) {
  if (packed.view().size() != sizeof(in_addr))
    return thread.raise(OSError, "packed IP wrong length");
  return to_presentation(thread, AF_INET, packed.data());
}

// The name, the other names and the addresses.
Result<Value> describe_host(Thread& thread, const hostent* host) {
  if (host == nullptr) return raise_numbered(thread, *host_error, h_errno, hstrerror(h_errno));
  const Ref<List> aliases = make_list();
  const Ref<List> addresses = make_list();
  for (char** alias = host->h_aliases; *alias != nullptr; ++alias)
    TRY(aliases->append(thread, make_str(*alias)));
  for (char** packed = host->h_addr_list; *packed != nullptr; ++packed)
    TRY(addresses->append(thread,
                          make_str(TRY(to_presentation(thread, host->h_addrtype, *packed)))));
  return make_tuple({make_str(host->h_name), aliases, addresses});
}

Result<Value> host_by_name(Thread& thread, View host) {
  TRY(address_of_host(thread, host));
  return describe_host(thread, gethostbyname(TRY(to_system_text(thread, host)).c_str()));
}

Result<Address> first_address(Thread& thread, const std::string& host, int port, int flags) {
  const addrinfo hints{flags, AF_UNSPEC, SOCK_DGRAM, 0, 0, nullptr, nullptr, nullptr};
  Answers answers(nullptr, &freeaddrinfo);
  TRY(look_up(thread, host.c_str(), std::to_string(port).c_str(), hints, answers));
  return address_of(*answers);
}

Result<Value> host_by_address(Thread& thread, View host) {
  Address address = TRY(first_address(thread, TRY(to_system_text(thread, host)), 0, 0));
  return describe_host(
      thread,
      address.storage.ss_family == AF_INET
          ? gethostbyaddr(&address.as<sockaddr_in>().sin_addr, sizeof(in_addr), AF_INET)
          : gethostbyaddr(&address.as<sockaddr_in6>().sin6_addr, sizeof(in6_addr), AF_INET6));
}

Result<Value> names_of_address(Thread& thread, View given, int flags) {
  const Tuple* const parts = try_as<Tuple>(given);
  if (parts == nullptr) return thread.raise(TypeError, "getnameinfo() argument 1 must be a tuple");
  if (parts->size() < 2 || parts->size() > 4 || !is<Str>((*parts)[0]))
    return thread.raise(TypeError, "getnameinfo(): illegal sockaddr argument");
  const std::string numeric = TRY(to_system_text(thread, (*parts)[0]));
  const int port = TRY(to_int32(thread, (*parts)[1]));
  Address address = TRY(first_address(thread, numeric, port, AI_NUMERICHOST));
  if (address.storage.ss_family == AF_INET && parts->size() != 2)
    return thread.raise(OSError, "IPv4 sockaddr must be 2 tuple");
  if (parts->size() == 4)
    address.as<sockaddr_in6>().sin6_scope_id = TRY(to_int32(thread, (*parts)[3]));
  char host[NI_MAXHOST];
  char service[NI_MAXSERV];
  TRY(check_look_up(thread, getnameinfo(address.get(), address.size, host, sizeof host, service,
                                        sizeof service, flags)));
  return make_tuple({make_str(host), make_str(service)});
}

std::string host_name(Thread&) {
  char name[HOST_NAME_MAX + 1] = {};
  gethostname(name, HOST_NAME_MAX);
  return name;
}

template <class Unsigned>
Result<int64_t> to_network_order(Thread& thread, int64_t number) {
  if (number != static_cast<Unsigned>(number)) {
    return thread.raise(OverflowError, "int does not fit in {} unsigned bits",
                        CHAR_BIT * sizeof(Unsigned));
  }
  return sizeof(Unsigned) == 2 ? htons(number) : htonl(number);
}

const Member functions[] = {
    function<&list_addresses>("getaddrinfo(host, port, family=0, type=0, proto=0, flags=0)",
                              "The addresses of a host and a service."),
    function<&address_of_host>("gethostbyname(host, /)", "The IPv4 address of a host."),
    function<&host_by_name>("gethostbyname_ex(host, /)", "A host's names and IPv4 addresses."),
    function<&host_by_address>("gethostbyaddr(host, /)", "The names that an address has."),
    function<&names_of_address>("getnameinfo(sockaddr, flags, /)",
                                "The names of an address's host and service."),
    function<&pack_dotted_address>("inet_aton(ip_addr, /)", "An IPv4 address as bytes."),
    function<&unpack_dotted_address>("inet_ntoa(packed_ip, /)", "An IPv4 address as text."),
    function<&host_name>("gethostname()", "This machine's name."),
    function<&pack_address>("inet_pton(af, ip, /)", "An IP address as bytes."),
    function<&unpack_address>("inet_ntop(af, packed_ip, /)", "An IP address as text."),
    function<&to_network_order<uint16_t>>("htons(x, /)", "A 16-bit number in network order."),
    function<&to_network_order<uint16_t>>("ntohs(x, /)",
                                          "A 16-bit number in this machine's order."),
    function<&to_network_order<uint32_t>>("htonl(x, /)", "A 32-bit number in network order."),
    function<&to_network_order<uint32_t>>("ntohl(x, /)",
                                          "A 32-bit number in this machine's order."),
};

}  // namespace

Result<Address> to_address(Thread& thread, int family, View given) {
  if (family == AF_UNIX) return to_path_address(thread, given);
  TRY(packed_size(thread, family));
  const Tuple* const parts = try_as<Tuple>(given);
  if (parts == nullptr || parts->size() < 2) {
    return thread.raise(TypeError, "AF_INET address must be a pair (host, port), not {}",
                        type_name(given));
  }
  const std::string host = TRY(to_system_text(thread, (*parts)[0]));
  const int port = TRY(to_int32(thread, (*parts)[1]));
  if (port < 0 || port > USHRT_MAX) return thread.raise(OverflowError, "port must be 0-65535.");
  const addrinfo hints{
      AI_PASSIVE | AI_NUMERICSERV, family, SOCK_DGRAM, 0, 0, nullptr, nullptr, nullptr};
  Answers answers(nullptr, &freeaddrinfo);
  TRY(look_up(thread, host.empty() ? nullptr : host.c_str(), std::to_string(port).c_str(), hints,
              answers));
  return address_of(*answers);
}

Value from_address(Address& address) {
  if (address.size == 0) return None;
  Thread& thread = current_thread();
  if (address.storage.ss_family == AF_INET) {
    const auto& internet = address.as<sockaddr_in>();
    return make_tuple({make_str(to_presentation(thread, AF_INET, &internet.sin_addr).take()),
                       make_int(ntohs(internet.sin_port))});
  }
  if (address.storage.ss_family == AF_INET6) {
    const auto& internet = address.as<sockaddr_in6>();
    return make_tuple({make_str(to_presentation(thread, AF_INET6, &internet.sin6_addr).take()),
                       make_int(ntohs(internet.sin6_port)), make_int(ntohl(internet.sin6_flowinfo)),
                       make_int(internet.sin6_scope_id)});
  }
  const std::string_view path(address.as<sockaddr_un>().sun_path, address.size - path_offset);
  // Linux's abstract names start with a zero.
  return path.starts_with('\0') ? Value(make_bytes(path))
                                : Value(make_str(path.substr(0, path.find('\0'))));
}

Status add_address_functions(Thread& thread, Module& module) {
  TRY(lookup_error.add_to(thread, module, OSError));
  TRY(host_error.add_to(thread, module, OSError));
  module.add(functions);
  module.add(numbering_functions);
  return {};
}

}  // namespace pyassay::modules::sockets
