#include "net/connection.hpp"

#include <array>
#include <ctime>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include "cursus/net/request_id.hpp"
#include "net/target.hpp"
#include "net/watchdog.hpp"

namespace cursus::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using Parser = http::request_parser<http::string_body>;

constexpr auto or_error = asio::as_tuple(asio::use_awaitable);

awaitable<Response> call_handler(const Handler* handler, const Request* request, std::string_view id) {
  const Answering answering(id);
  try {
    co_return (*handler)(*request);
  } catch (const std::exception& error) {
    spdlog::error("A request failed: {}", error.what());
    co_return problem(500, "The server failed. The cause is in its log.");
  }
}

awaitable<std::string> name_caller(const CallerOf* caller_of, const Request* request) {
  try {
    co_return (*caller_of)(*request, true).value_or(request->peer);
  } catch (const std::exception&) {
    // The handler will meet the same fault, and explain it.
    co_return request->peer;
  }
}

/// The answer to a request that could not be read. There is none if the client has gone or timed out.
std::optional<Response> complaint_about(const beast::error_code& error, const Limits& limits) {
  if (error == http::error::body_limit) {
    return problem(413,
                   fmt::format("The request is too large: its body is over {} bytes.", limits.body_bytes));
  }
  if (error == http::error::header_limit) {
    return problem(431,
                   fmt::format("The request's address and headers are over {} bytes.", limits.header_bytes));
  }
  const bool about_http = error.category() == make_error_code(http::error::bad_method).category();
  if (!about_http || error == http::error::end_of_stream) return std::nullopt;
  return problem(400, fmt::format("The request is not valid HTTP: {}.", error.message()));
}

std::optional<Request> plain_request(Parser::value_type message, const std::string& peer) {
  Request request{.method = message.method_string(), .body = std::move(message.body()), .peer = peer};
  if (!read_target(message.target(), request)) return std::nullopt;
  for (const auto& field : message) {
    std::string name = field.name_string();
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    request.headers.emplace_back(std::move(name), field.value());
  }
  return request;
}

const std::string& present_date() {
  thread_local std::pair<std::time_t, std::string> last;
  if (const std::time_t now = std::time(nullptr); now != last.first)
    last = {now, fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(now))};
  return last.second;
}

bool can_have_body(int status) { return status != 204 && status != 304; }

/// By hand, as Beast's serializer costs more than finding a cached view does.
std::string head_of(const Response& response, std::string_view id, unsigned version, bool keep_alive) {
  std::string head;
  head.reserve(512);
  head.append(version < 11 ? "HTTP/1.0 " : "HTTP/1.1 ").append(std::to_string(response.status)).append(" ");
  head.append(http::obsolete_reason(http::int_to_status(static_cast<unsigned>(response.status))))
      .append("\r\n");
  const auto add = [&](std::string_view name, std::string_view value) {
    head.append(name).append(": ");
    // A line break in a value would start a header of its own.
    for (const char letter : value) head += letter == '\r' || letter == '\n' ? ' ' : letter;
    head.append("\r\n");
  };
  add("Date", present_date());
  if (!response.content_type.empty()) add("Content-Type", response.content_type);
  for (const auto& [name, value] : response.headers) add(name, value);
  if (keep_alive != (version >= 11)) add("Connection", keep_alive ? "keep-alive" : "close");
  if (can_have_body(response.status)) add("Content-Length", std::to_string(response.bytes().size()));
  add("X-Request-Id", id);
  return head.append("\r\n");
}

class Conversation {
 public:
  Conversation(asio::ip::tcp::socket socket, Service& service)
      : socket_(std::move(socket)), service_(service), buffer_(std::size_t{4} * service.limits.header_bytes) {
    beast::error_code gone;
    peer_ = socket_.remote_endpoint(gone).address().to_string();
    socket_.set_option(asio::ip::tcp::no_delay(true), gone);
    ++service_.open_by_address[counted_as(peer_)];
  }
  ~Conversation() {
    holder().erase(place_);
    if (--service_.open_by_address[counted_as(peer_)] == 0) service_.open_by_address.erase(counted_as(peer_));
  }
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  awaitable<void> run() {
    if (!find_room()) co_return;
    for (auto patience = service_.limits.request_time; !service_.stopping;
         patience = service_.limits.idle_time) {
      join(service_.idle);
      if (buffer_.size() == 0) {
        watchdog_->allow(patience);
        const bool heard = co_await read_more();
        if (!heard) co_return;
      }
      const bool keep_alive = co_await exchange();
      if (!keep_alive) break;
    }
    co_await linger();
  }

 private:
  /// A socket that was closed to make room is among the closing, whatever its conversation last did.
  Service::Sockets& holder() { return *place_ == nullptr ? service_.closing : *list_; }

  void join(Service::Sockets& list) {
    if (*place_ != nullptr) list.splice(list.end(), *std::exchange(list_, &list), place_);
  }

  bool find_room() {
    const Limits& limits = service_.limits;
    if (service_.open_by_address[counted_as(peer_)] > limits.connections_per_address && !is_loopback(peer_) &&
        !limits.proxies.has(peer_))
      return false;
    if (service_.idle.size() + service_.busy.size() <= limits.connections) return true;
    if (service_.idle.empty()) return false;
    beast::error_code gone;
    std::exchange(service_.idle.front(), nullptr)->close(gone);
    service_.closing.splice(service_.closing.end(), service_.idle, service_.idle.begin());
    return true;
  }

  awaitable<Response> answer(Request request, std::string_view id) {
    request.peer = counted_as(service_.limits.proxies.client_of(request));
    if (service_.quick) {
      // The other requests that have come are read first, so that one look at the database serves them all.
      co_await asio::post(socket_.get_executor(), asio::use_awaitable);
      const Answering answering(id);
      if (auto response = service_.quick(request)) co_return std::move(*response);
    }
    const bool reads = request.method == "HEAD" || request.method == "GET";
    const auto& pool = reads ? service_.readers : service_.writers;
    if (!service_.caller_of) co_return co_await work_on(pool, request, id);
    std::optional<std::string> caller = service_.caller_of(request, false);
    if (!caller)
      caller = co_await asio::co_spawn(service_.porters, name_caller(&service_.caller_of, &request),
                                       asio::use_awaitable);
    if (caller->empty()) co_return co_await work_on(service_.porters, request, id);

    const std::string key = (reads ? "read " : "write ") + *caller;
    asio::steady_timer sleep(socket_.get_executor(), asio::steady_timer::time_point::max());
    auto& queue = service_.queues[key];
    queue.push_back(&sleep);
    if (queue.size() > 1) co_await sleep.async_wait(or_error);
    Response response = co_await work_on(pool, request, id);
    queue.pop_front();
    if (queue.empty()) {
      service_.queues.erase(key);
    } else {
      queue.front()->cancel();
    }
    co_return response;
  }

  awaitable<Response> work_on(const asio::any_io_executor& pool, const Request& request,
                              std::string_view id) const {
    return asio::co_spawn(pool, call_handler(&service_.handler, &request, id), asio::use_awaitable);
  }

  /// One request and its answer. True if the connection can take another.
  awaitable<bool> exchange() {
    Parser parser;
    const beast::error_code error = co_await read(parser);
    join(service_.busy);
    watchdog_->allow_any_time();
    const std::string id = new_request_id();
    const bool head = parser.get().method() == http::verb::head;
    const unsigned version = parser.get().version();
    bool keep_alive = !error && parser.keep_alive();

    std::optional<Response> response;
    if (error) {
      response = complaint_about(error, service_.limits);
    } else if (auto request = plain_request(parser.release(), peer_)) {
      response = co_await answer(std::move(*request), id);
    } else {
      response = problem(400, "The request's address is not a valid URL.");
    }
    if (!response) co_return false;

    keep_alive = keep_alive && !service_.stopping;
    const std::string fields = head_of(*response, id, version, keep_alive);
    const bool has_body = !head && can_have_body(response->status);
    const std::array<asio::const_buffer, 2> message{
        asio::buffer(fields), has_body ? asio::buffer(response->bytes()) : asio::const_buffer()};
    watchdog_->allow(service_.limits.request_time);
    const auto [unsent, size] = co_await asio::async_write(socket_, message, or_error);
    co_return keep_alive && !unsent;
  }

  awaitable<beast::error_code> read(Parser& parser) {
    parser.header_limit(service_.limits.header_bytes);
    parser.body_limit(service_.limits.body_bytes);
    watchdog_->allow(service_.limits.request_time);
    // The header has nearly always come whole, and then there is nothing to wait for.
    beast::error_code header_error;
    buffer_.consume(parser.put(buffer_.data(), header_error));
    if (header_error == http::error::need_more)
      header_error = std::get<0>(co_await http::async_read_header(socket_, buffer_, parser, or_error));
    if (header_error) co_return header_error;
    // Beast would take such a body for the next request.
    if (parser.get().count(http::field::transfer_encoding) > 0 && !parser.chunked()) {
      co_return http::error::bad_transfer_encoding;
    }
    if (parser.is_done()) co_return beast::error_code{};
    if (beast::iequals(parser.get()[http::field::expect], "100-continue") && parser.get().version() >= 11) {
      static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(socket_, asio::buffer(go_on), or_error);
    }
    const auto [body_error, body_size] = co_await http::async_read(socket_, buffer_, parser, or_error);
    co_return body_error;
  }

  awaitable<bool> read_more() {
    const auto room = buffer_.prepare(service_.limits.header_bytes);
    const auto [error, size] = co_await socket_.async_read_some(room, or_error);
    buffer_.commit(size);
    co_return !error;
  }

  /// Closing with bytes unread resets the connection, and the client may lose the answer that says why.
  awaitable<void> linger() {
    beast::error_code gone;
    socket_.shutdown(asio::ip::tcp::socket::shutdown_send, gone);
    join(service_.idle);
    watchdog_->allow(service_.limits.request_time);
    for (bool more = !gone; more && !service_.stopping;) {
      buffer_.clear();
      more = co_await read_more();
    }
  }

  asio::ip::tcp::socket socket_;
  std::shared_ptr<Watchdog> watchdog_ = std::make_shared<Watchdog>(socket_);
  Service& service_;
  beast::flat_buffer buffer_;
  std::string peer_;
  Service::Sockets* list_ = &service_.busy;
  Service::Sockets::iterator place_ = list_->insert(list_->end(), &socket_);
};

awaitable<void> converse(asio::ip::tcp::socket socket, Service* service) {
  Conversation conversation(std::move(socket), *service);
  try {
    co_await conversation.run();
  } catch (const std::exception& error) {
    spdlog::error("A connection failed: {}", error.what());
  }
}

}  // namespace

void serve_connection(asio::ip::tcp::socket socket, Service& service) {
  const auto executor = socket.get_executor();
  asio::co_spawn(executor, converse(std::move(socket), &service), asio::detached);
}

}  // namespace cursus::net
