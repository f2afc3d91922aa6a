// One caller's requests wait for each other, and for nobody else's.

#include <atomic>
#include <latch>
#include <list>
#include <semaphore>
#include <thread>

#include "net/client.hpp"

namespace cursus::net {
namespace {

constexpr int flood = 40;  // more than either pool has threads

/// A path names its caller. Each of /greedy's requests ends only when the test lets one go.
class Queues : public ::testing::TestWithParam<std::string> {
 protected:
  ~Queues() override { server.stop(); }

  Response work(const Request& request) {
    if (request.path.at(0) == "greedy") {
      ++began;
      may_end.acquire();
      if (request.path.size() > 1) throw std::runtime_error("on purpose");
    }
    return {.body = "done"};
  }
  std::string name(const Request& request) {
    if (request.path.at(0) == "greedy") all_arrived.count_down();
    return request.path.at(0) == "free" ? "" : request.path.at(0);
  }
  static std::string asking(const std::string& path) { return GetParam() + " " + path + " HTTP/1.0\r\n\r\n"; }
  void send_flood(const std::string& path) {
    for (int i = 0; i < flood; ++i) greedy.emplace_back(server, asking(path));
    all_arrived.wait();
  }

  std::atomic<int> began = 0;
  std::counting_semaphore<flood> may_end{0};
  std::latch all_arrived{flood};
  Server server{{.host = "127.0.0.1"},
                {},
                [this](const Request& request) { return work(request); },
                {},
                [this](const Request& request, bool may_wait) {
                  return may_wait ? std::optional(name(request)) : std::nullopt;
                }};
  std::jthread socket_thread{[this] { server.run(); }};
  std::list<Client> greedy;
};

TEST_P(Queues, OthersAreAnsweredBeforeTheFirstOfAFloodEnds) {
  send_flood("/greedy");
  for (const char* path : {"/modest", "/free"})
    EXPECT_THAT(Client(server, asking(path)).answer(), ::testing::EndsWith("done"));
  EXPECT_LE(began, 1);
  may_end.release(flood);
  for (const Client& client : greedy) EXPECT_THAT(client.answer(), ::testing::EndsWith("done"));
}

TEST_P(Queues, ARequestThatFailsLetsTheNextOneIn) {
  send_flood("/greedy/throw");
  may_end.release(flood);
  for (const Client& client : greedy) EXPECT_THAT(client.answer(), ::testing::StartsWith("HTTP/1.0 500"));
}

TEST_P(Queues, StoppingAnswersThoseThatWait) {
  send_flood("/greedy");
  server.stop();
  may_end.release(flood);
  for (const Client& client : greedy) EXPECT_THAT(client.answer(), ::testing::EndsWith("done"));
}

INSTANTIATE_TEST_SUITE_P(ReadsAndWrites, Queues, ::testing::Values("GET", "POST"));

}  // namespace
}  // namespace cursus::net
