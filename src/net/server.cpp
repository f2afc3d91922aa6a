#include "cursus/net/server.hpp"

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "net/connection.hpp"

namespace cursus::net {

using boost::asio::ip::tcp;
using boost::system::error_code;

class Server::Listener {
 public:
  Listener(const Address& address, const Limits& limits, Handler handler, QuickHandler quick,
           CallerOf caller_of)
      : service_{.limits = limits,
                 .handler = std::move(handler),
                 .quick = std::move(quick),
                 .caller_of = std::move(caller_of)} {
    service_.limits.connections = connections_allowed(limits.connections);
    service_.porters = porters_.get_executor();
    service_.readers = readers_.get_executor();
    service_.writers = writers_.get_executor();
    const auto found = tcp::resolver(io_).resolve(address.host, std::to_string(address.port));
    // "localhost" has two addresses, and a client that tries only one tries IPv4.
    const auto v4 = std::find_if(found.begin(), found.end(),
                                 [](const auto& one) { return one.endpoint().address().is_v4(); });
    acceptor_ = tcp::acceptor(io_, (v4 != found.end() ? v4 : found.begin())->endpoint());
    bound_ = acceptor_.local_endpoint();
    signals_.async_wait([this](const error_code& cancelled, int /*signal*/) {
      if (!cancelled) wind_down();
    });
    accept();
  }

  [[nodiscard]] std::string address() const {
    const std::string host = bound_.address().to_string();
    return bound_.address().is_v6() ? fmt::format("[{}]:{}", host, bound_.port())
                                    : fmt::format("{}:{}", host, bound_.port());
  }

  void run() {
    while (!service_.stopping) io_.run_one();
    io_.run_for(service_.limits.request_time);
    porters_.join();
    readers_.join();
    writers_.join();
  }

  void stop() {
    boost::asio::post(io_, [this] { wind_down(); });
  }

 private:
  void accept() {
    acceptor_.async_accept([this](const error_code& error, tcp::socket socket) {
      if (service_.stopping) return;
      if (error) return accept_later(error);
      serve_connection(std::move(socket), service_);
      accept();
    });
  }

  /// With no descriptor to spare, trying again at once would spin.
  void accept_later(const error_code& error) {
    spdlog::warn("Cannot accept a connection: {}", error.message());
    pause_.expires_after(std::chrono::milliseconds(500));
    pause_.async_wait([this](const error_code& cancelled) {
      if (!cancelled) accept();
    });
  }

  void wind_down() {
    service_.stopping = true;
    error_code ignored;
    acceptor_.close(ignored);
    signals_.cancel();
    pause_.cancel();
    for (tcp::socket* socket : service_.idle) socket->close(ignored);
  }

  /// Raises the limit on open files as far as it goes, and keeps some for the database and the mail.
  static std::size_t connections_allowed(std::size_t wanted) {
    constexpr rlim_t kept = 200;
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
    const rlimit raised{std::max(files.rlim_cur, std::min(files.rlim_max, wanted + kept)), files.rlim_max};
    if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
    return std::min(wanted, files.rlim_cur - std::min(kept, files.rlim_cur / 2));
  }

  /// They mostly wait for one commit, which they can share only by waiting together.
  static constexpr std::size_t waiting_writers = 32;

  /// Even with fewer cores, so that a cheap read shares a core with costly ones and does not wait for them.
  static constexpr std::size_t reading_threads = 8;

  // Connections that are still open die with io_, and use service_ as they do.
  Service service_;
  boost::asio::io_context io_{1};
  boost::asio::thread_pool porters_{2};
  boost::asio::thread_pool readers_{reading_threads};
  boost::asio::thread_pool writers_{waiting_writers};
  tcp::acceptor acceptor_{io_};
  tcp::endpoint bound_;
  boost::asio::signal_set signals_{io_, SIGTERM, SIGINT};
  boost::asio::steady_timer pause_{io_};
};

Server::Server(const Address& address, const Limits& limits, Handler handler, QuickHandler quick,
               CallerOf caller_of) {
  try {
    listener_ = std::make_unique<Listener>(address, limits, std::move(handler), std::move(quick),
                                           std::move(caller_of));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("Cannot listen on {}:{}: {}.", address.host, address.port, error.code().message()));
  }
}

Server::~Server() = default;

std::string Server::address() const { return listener_->address(); }

void Server::run() { listener_->run(); }

void Server::stop() { listener_->stop(); }

}  // namespace cursus::net
