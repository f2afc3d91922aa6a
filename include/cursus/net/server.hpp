#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "cursus/net/http.hpp"
#include "cursus/net/proxies.hpp"

namespace cursus::net {

struct Address {
  std::string host;
  std::uint16_t port = 0;  ///< 0 takes any that is free
};

/// Reads "127.0.0.1:8080", "localhost:8080" or "[::1]:8080".
std::optional<Address> parse_address(std::string_view text);

struct Limits {
  std::uint32_t header_bytes = 16 * 1024;
  /// A byte of text can take six in JSON, so this is eight times the longest text.
  std::size_t body_bytes = std::size_t{512} * 1024;
  /// To send a whole request, and again to take its answer.
  std::chrono::milliseconds request_time = std::chrono::seconds(20);
  /// Between two requests on one connection.
  std::chrono::milliseconds idle_time = std::chrono::seconds(75);
  /// When they are all taken, the one that has been silent longest makes room.
  std::size_t connections = 4000;
  /// Not counted for a proxy or for this machine, behind which are many clients.
  std::size_t connections_per_address = 200;
  Proxies proxies;
};

/// Tried first, on the socket thread, so it must never wait. What it does not answer goes to the Handler.
using QuickHandler = std::function<std::optional<Response>(const Request&)>;

/// Names whoever is asking, and must be cheap. One caller's reads are answered one after another, and so are
/// its writes. An empty name is for a request that costs nothing, which then waits for no other. It is asked
/// first on the socket thread, where it gives nothing if it would have to wait, and then on a worker.
using CallerOf = std::function<std::optional<std::string>(const Request&, bool may_wait)>;

/// An HTTP/1.1 server. One thread tends the sockets, and the handler runs on others.
class Server {
 public:
  /// Listens at once, or throws a std::runtime_error that names the address and the cause.
  Server(const Address& address, const Limits& limits, Handler handler, QuickHandler quick = {},
         CallerOf caller_of = {});
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// As bound, with the real port: "127.0.0.1:8080".
  [[nodiscard]] std::string address() const;
  /// Serves until stop(), SIGTERM or SIGINT, and then answers the requests that it has already read.
  void run();
  /// From any thread.
  void stop();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace cursus::net
