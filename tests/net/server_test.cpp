#include "cursus/net/server.hpp"

#include <latch>
#include <thread>

#include "net/client.hpp"

namespace cursus::net {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// Echoes a request's path. /slow waits until the test lets it go, and /throw throws.
class ServerTest : public ::testing::Test {
 protected:
  ~ServerTest() override { server.stop(); }

  Response echo(const Request& request) {
    if (request.path.at(0) == "throw") throw std::runtime_error("on purpose");
    if (request.path.at(0) == "slow") {
      slow_began.count_down();
      slow_may_end.wait();
    }
    return {.content_type = "text/plain", .body = request.path.at(0)};
  }

  std::latch slow_began{1};
  std::latch slow_may_end{1};
  Server server{{.host = "127.0.0.1"}, {}, [this](const Request& request) { return echo(request); }};
  std::jthread socket_thread{[this] { server.run(); }};
};

TEST_F(ServerTest, AHandlerThatBlocksHoldsUpNobodyElse) {
  const Client slow(server, "POST /slow HTTP/1.0\r\n\r\n");
  slow_began.wait();
  EXPECT_THAT(Client(server, "GET /quick HTTP/1.0\r\n\r\n").answer(), EndsWith("quick"));
  slow_may_end.count_down();
  EXPECT_THAT(slow.answer(), EndsWith("slow"));
}

TEST_F(ServerTest, StoppingDropsIdleConnectionsAndAnswersTheBusy) {
  const Client idle(server, "");
  const Client busy(server, "POST /slow HTTP/1.1\r\n\r\n");
  slow_began.wait();
  server.stop();
  EXPECT_EQ(idle.answer(), "");
  slow_may_end.count_down();
  EXPECT_THAT(busy.answer(), ::testing::AllOf(HasSubstr("Connection: close"), EndsWith("slow")));
}

TEST_F(ServerTest, AHandlerThatThrowsGives500AndTheConnectionGoesOn) {
  const Client client(server, "GET /throw HTTP/1.1\r\n\r\nGET /next HTTP/1.1\r\nConnection: close\r\n\r\n");
  EXPECT_THAT(client.answer(), ::testing::AllOf(StartsWith("HTTP/1.1 500"), EndsWith("next")));
}

TEST_F(ServerTest, APortInUseIsNamed) {
  const auto second = [&] { Server(parse_address(server.address()).value(), {}, {}); };
  EXPECT_THAT(second, ::testing::ThrowsMessage<std::runtime_error>(HasSubstr(server.address())));
}

}  // namespace
}  // namespace cursus::net
