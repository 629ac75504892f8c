// Sockets of the Unix, IPv4 and IPv6 families. https://docs.python.org/3.12/library/socket.html
#pragma once

#include <sys/socket.h>

#include "modules/module.hpp"

namespace pyassay::modules::sockets {

struct Address {
  sockaddr_storage storage = {};
  socklen_t size = sizeof storage;

  sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
  template <class T>
  T& as() {
    return reinterpret_cast<T&>(storage);
  }
};

// From a path, or from (host, port).
Result<Address> to_address(Thread& thread, int family, View given);
Value from_address(Address& address);
// The functions for the numbers of services, protocols and interfaces.
extern const Members numbering_functions;
void add_socket_constants(Module& module);
// The functions and exceptions for names and addresses.
Status add_address_functions(Thread& thread, Module& module);

}  // namespace pyassay::modules::sockets
