#include "cursus/web/site.hpp"

#include "support/hosted.hpp"

namespace cursus::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::Not;
using ::testing::Pair;

class SiteTest : public Hosted {
 protected:
  static net::Request request(const std::string& method, const std::string& campaign, const std::string& leaf,
                              const std::string& token) {
    return {.method = method,
            .path = {"api", "v1", "campaigns", campaign, leaf},
            .headers = {{"authorization", "Bearer " + token}},
            .body = R"({"turn": "turn-1"})"};
  }

  net::Response resolve_by_api(const host::Founded& campaign) {
    return site.answer(request("POST", campaign.campaign, "resolve", campaign.coordinator));
  }

  web::Site site{host, std::nullopt};
};

TEST_F(SiteTest, AGameThatThrowsGives500TellsNothingAndStopsNoOther) {
  send(blue, "crash");
  const net::Response response = resolve_by_api(founded);
  EXPECT_EQ(response.status, 500);
  EXPECT_THAT(response.body, Not(HasSubstr("secret plan")));
  EXPECT_EQ(host.view(red).turn, "turn-1");
  EXPECT_EQ(resolve_by_api(found()).status, 200);
}

TEST_F(SiteTest, ALockedDatabaseGives503) {
  SQLite::Database other(file, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  const net::Response response = resolve_by_api(founded);
  EXPECT_EQ(response.status, 503);
  EXPECT_THAT(response.body, HasSubstr("locked"));
  EXPECT_THAT(response.headers, Contains(Key("Retry-After")));
  other.exec("ROLLBACK");
  EXPECT_EQ(resolve_by_api(founded).status, 200);
}

TEST_F(SiteTest, AWrongMethodIsToldTheRightOnes) {
  const net::Response response = site.answer(request("DELETE", founded.campaign, "orders", ""));
  EXPECT_EQ(response.status, 405);
  EXPECT_THAT(response.headers, Contains(Pair("Allow", "GET, HEAD, PUT, PATCH")));
}

TEST(Route, MatchesWholePathsOnly) {
  const char* const pattern = "/a/{id}/b";
  EXPECT_THAT(web::match_path(pattern, {"a", "x/y", "b"}),
              ::testing::Optional(::testing::ElementsAre(Pair("id", "x/y"))));
  EXPECT_FALSE(web::match_path(pattern, {"a", "x"}));
  EXPECT_FALSE(web::match_path(pattern, {"a", "x", "b", "c"}));
  EXPECT_FALSE(web::match_path(pattern, {"a", "x", "bb"}));
  EXPECT_TRUE(web::match_path("/", {}));
}

}  // namespace
}  // namespace cursus::testing
