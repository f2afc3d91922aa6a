#pragma once

#include <list>
#include <memory>
#include <unordered_map>
#include <utility>

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "cursus/net/server.hpp"

namespace cursus::net {

/// What the connections of one server share. Only the socket thread changes it.
struct Service {
  using Sockets = std::list<boost::asio::ip::tcp::socket*>;

  Limits limits;
  Handler handler;
  QuickHandler quick;
  CallerOf caller_of;
  /// For naming callers, and for the requests that cost nothing.
  boost::asio::any_io_executor porters;
  /// Two pools, so that writes which wait for the disk hold up no read.
  boost::asio::any_io_executor readers;
  boost::asio::any_io_executor writers;
  /// The sockets that are owed no answer and so can be closed, with the one that has waited longest first.
  Sockets idle;
  Sockets busy;
  Sockets closing;
  std::unordered_map<std::string, std::size_t> open_by_address;
  /// Each caller's reads, and its writes. The first is with a worker, and the others sleep on their timers.
  std::unordered_map<std::string, std::list<boost::asio::steady_timer*>> queues;
  bool stopping = false;
};

/// Answers a client's requests, on the socket's executor, until it leaves or times out. One that is over a
/// limit on connections is closed unanswered.
void serve_connection(boost::asio::ip::tcp::socket socket, Service& service);

}  // namespace cursus::net
