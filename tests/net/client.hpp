#pragma once

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "cursus/net/server.hpp"

namespace cursus::net {

/// Sends a request when it is made.
class Client {
 public:
  Client(const Server& server, std::string_view bytes) {
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(parse_address(server.address()).value().port),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    EXPECT_EQ(::write(socket_, bytes.data(), bytes.size()), std::ssize(bytes));
  }
  ~Client() { ::close(socket_); }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  /// All that arrives until the server closes the connection.
  [[nodiscard]] std::string answer() const {
    std::string bytes;
    for (char byte = 0; ::read(socket_, &byte, 1) == 1;) bytes += byte;
    return bytes;
  }

 private:
  int socket_ = ::socket(AF_INET, SOCK_STREAM, 0);
};

}  // namespace cursus::net
