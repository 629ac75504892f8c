// sendmsg() and recvmsg(): scattered data, with ancillary data such as descriptors.
#include <algorithm>
#include <climits>

#include "modules/scattered_buffers.hpp"
#include "modules/socket/transfer.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::sockets {
namespace {

// Adds one (level, type, data) to the control block.
Status add_ancillary(Thread& thread, std::string& control, View given) {
  const Ref<Tuple> item = is_sequence(given) ? TRY(to_tuple(thread, given)) : nullptr;
  if (!item || item->size() != 3)
    return thread.raise(TypeError, "an item of ancillary data must be (level, type, data)");
  cmsghdr header{};
  header.cmsg_level = TRY(to_int32(thread, (*item)[0]));
  header.cmsg_type = TRY(to_int32(thread, (*item)[1]));
  Buffer data;
  TRY(data.acquire(thread, (*item)[2]));
  if (control.size() + CMSG_SPACE(data.size()) > INT_MAX)
    return thread.raise(OSError, "too much ancillary data");
  header.cmsg_len = CMSG_LEN(data.size());
  control.append(reinterpret_cast<char*>(&header), sizeof header).append(data.view());
  control.resize(CMSG_ALIGN(control.size()));
  return {};
}

Result<int64_t> send_message(Thread& thread, Socket& self, View buffers, View ancillary, int flags,
                             View destination) {
  Address peer;
  msghdr message{};
  if (!destination.is_none()) {
    peer = TRY(to_address(thread, self.family, destination));
    message.msg_name = peer.get();
    message.msg_namelen = peer.size;
  }
  ScatteredBuffers parts;
  TRY(parts.acquire(thread, buffers, false));
  std::string control;
  TRY(for_each(thread, ancillary, [&](View item) { return add_ancillary(thread, control, item); }));
  message.msg_iov = parts.data();
  message.msg_iovlen = parts.size();
  message.msg_control = control.data();
  message.msg_controllen = control.size();
  return transfer(thread, self, POLLOUT, [&] { return sendmsg(self.descriptor, &message, flags); });
}

// (count, ancillary data, flags, address)
Result<Ref<Tuple>> receive_parts(Thread& thread, Socket& self, iovec* parts, size_t count,
                                 int64_t control_size, int flags) {
  if (control_size < 0 || control_size > INT_MAX)
    return thread.raise(ValueError, "invalid ancillary data buffer length");
  const Ref<Bytes> control = TRY(Bytes::uninitialized(thread, control_size));
  Address peer;
  msghdr message{
      peer.get(), peer.size, parts, count, control->data(), static_cast<size_t>(control_size), 0};
  const int64_t received = TRY(
      transfer(thread, self, POLLIN, [&] { return recvmsg(self.descriptor, &message, flags); }));
  const Ref<List> items = make_list();
  for (cmsghdr* each = CMSG_FIRSTHDR(&message); each != nullptr;
       each = CMSG_NXTHDR(&message, each)) {
    const auto* const start = reinterpret_cast<char*>(CMSG_DATA(each));
    const size_t room = control->data() + message.msg_controllen - start;
    TRY(items->append(
        thread, make_tuple({make_int(each->cmsg_level), make_int(each->cmsg_type),
                            make_bytes({start, std::min(each->cmsg_len - CMSG_LEN(0), room)})})));
  }
  peer.size = std::min(peer.size, message.msg_namelen);
  return make_tuple({make_int(received), items, make_int(message.msg_flags), from_address(peer)});
}

Result<Ref<Tuple>> receive_message(Thread& thread, Socket& self, int64_t size, int64_t control_size,
                                   int flags) {
  if (size < 0) return thread.raise(ValueError, "negative buffer size in recvmsg()");
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  iovec part{bytes->data(), static_cast<size_t>(size)};
  Ref<Tuple> outcome = TRY(receive_parts(thread, self, &part, 1, control_size, flags));
  (*outcome)[0] = shrink_bytes(std::move(bytes), std::min((*outcome)[0].small_int(), size));
  return outcome;
}

Result<Ref<Tuple>> receive_message_into(Thread& thread, Socket& self, View buffers,
                                        int64_t control_size, int flags) {
  ScatteredBuffers parts;
  TRY(parts.acquire(thread, buffers, true));
  return receive_parts(thread, self, parts.data(), parts.size(), control_size, flags);
}

template <bool is_padded>
Result<int64_t> size_of_item(Thread& thread, int64_t data_size) {
  const uint64_t size = is_padded ? CMSG_SPACE(data_size) : CMSG_LEN(data_size);
  if (data_size >= 0 && size <= INT_MAX) return static_cast<int64_t>(size);
  return thread.raise(OverflowError, "CMSG_{}() argument out of range",
                      is_padded ? "SPACE" : "LEN");
}

const Member members[] = {
    method<&send_message>("sendmsg(buffers, ancdata=(), flags=0, address=None, /)",
                          "Send several buffers, with ancillary data."),
    method<&receive_message>("recvmsg(bufsize, ancbufsize=0, flags=0, /)",
                             "Receive data, ancillary data, flags and the sender's address."),
    method<&receive_message_into>("recvmsg_into(buffers, ancbufsize=0, flags=0, /)",
                                  "Like recvmsg(), into several buffers."),
};

const Member functions[] = {
    function<&size_of_item<false>>("CMSG_LEN(length, /)", "The size of an item of ancillary data."),
    function<&size_of_item<true>>("CMSG_SPACE(length, /)", "That size with its padding."),
};

}  // namespace

constinit const Members message_members = members;
constinit const Members message_functions = functions;

}  // namespace pyassay::modules::sockets
