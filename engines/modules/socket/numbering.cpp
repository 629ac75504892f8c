// The numbers that this system gives to services, protocols and network interfaces.
#include <net/if.h>
#include <netdb.h>

#include <climits>
#include <memory>

#include "modules/socket/socket.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules::sockets {
namespace {

const char* name_or_any(const std::optional<std::string>& protocol) {
  return protocol ? protocol->c_str() : nullptr;
}

Result<int> port_of_service(Thread& thread, const std::string& name,
                            std::optional<std::string> protocol) {
  const servent* const service = getservbyname(name.c_str(), name_or_any(protocol));
  if (service == nullptr) return thread.raise(OSError, "service/proto not found");
  return int{ntohs(service->s_port)};
}

Result<std::string> service_of_port(Thread& thread, int port, std::optional<std::string> protocol) {
  if (port < 0 || port > USHRT_MAX)
    return thread.raise(OverflowError, "getservbyport: port must be 0-65535.");
  const servent* const service = getservbyport(htons(port), name_or_any(protocol));
  if (service == nullptr) return thread.raise(OSError, "port/proto not found");
  return std::string(service->s_name);
}

Result<int> number_of_protocol(Thread& thread, const std::string& name) {
  const protoent* const protocol = getprotobyname(name.c_str());
  if (protocol == nullptr) return thread.raise(OSError, "protocol not found");
  return protocol->p_proto;
}

Result<Ref<List>> list_interfaces(Thread& thread) {
  using Interface = struct if_nameindex;
  const std::unique_ptr<Interface, void (*)(Interface*)> all(if_nameindex(), &if_freenameindex);
  if (!all) return raise_os_error(thread, errno);
  Ref<List> list = make_list();
  for (const Interface* each = all.get(); each->if_index != 0; ++each)
    TRY(list->append(thread, make_tuple({make_int(each->if_index), make_str(each->if_name)})));
  return list;
}

Result<int64_t> index_of_interface(Thread& thread, View name) {
  const int64_t index = if_nametoindex(TRY(to_system_text(thread, name)).c_str());
  if (index == 0) return thread.raise(OSError, "no interface with this name");
  return index;
}

Result<std::string> name_of_interface(Thread& thread, int64_t index) {
  if (index < 0 || index > UINT_MAX) return thread.raise(OverflowError, "index is out of range");
  char name[IF_NAMESIZE];
  if (if_indextoname(index, name) == nullptr) return raise_os_error(thread, errno);
  return std::string(name);
}

const Member functions[] = {
    function<&port_of_service>("getservbyname(servicename, protocolname=?, /)",
                               "A service's port."),
    function<&service_of_port>("getservbyport(port, protocolname=?, /)", "A port's service."),
    function<&number_of_protocol>("getprotobyname(name, /)", "A protocol's number."),
    function<&list_interfaces>("if_nameindex()", "The index and name of each network interface."),
    function<&index_of_interface>("if_nametoindex(oname, /)", "A network interface's index."),
    function<&name_of_interface>("if_indextoname(if_index, /)", "A network interface's name."),
};

}  // namespace

constinit const Members numbering_functions = functions;

}  // namespace pyassay::modules::sockets
