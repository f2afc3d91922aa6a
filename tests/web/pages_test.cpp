#include <regex>

#include "cursus/host/powers.hpp"
#include "support/hosted.hpp"
#include "web/pages/table.hpp"

namespace cursus::testing {
namespace {

/// A browser without scripts: it keeps cookies, and sends a form with the stamp of the last page.
class Browser {
 public:
  explicit Browser(web::Site& site) : site_(site) {}

  net::Response send(const std::string& method, const std::string& url, const std::string& body = "",
                     net::Fields headers = {}) {
    net::Request request{.method = method, .headers = std::move(headers), .body = body};
    std::istringstream steps(url.substr(1));
    for (std::string step; std::getline(steps, step, '/');) request.path.push_back(step);
    std::string jar;
    for (const auto& [name, value] : cookies) jar.append(name).append("=").append(value).append("; ");
    request.headers.insert(request.headers.end(),
                           {{"cookie", jar}, {"host", "club.test"}, {"accept", "text/html"}});
    net::Response response = site_.answer(request);
    for (const auto& [name, value] : response.headers) {
      const std::size_t equals = value.find('=');
      if (name == "Set-Cookie")
        cookies[value.substr(0, equals)] = value.substr(equals + 1, value.find(';') - equals - 1);
    }
    if (std::smatch found; std::regex_search(response.body, found, stamp_field_)) stamp = found[1];
    return response;
  }
  net::Response get(const std::string& url) { return send("GET", url); }
  net::Response post(const std::string& url, const std::string& fields = "", net::Fields headers = {}) {
    return send("POST", url, "csrf=" + stamp + "&" + fields, std::move(headers));
  }
  net::Response follow(const std::string& link) {
    get(link);
    return post(link);
  }

  std::map<std::string, std::string> cookies;
  std::string stamp;

 private:
  web::Site& site_;
  std::regex stamp_field_{R"re(name="csrf" value="(\w+)")re"};
};

std::string header_of(const net::Response& response, const std::string& name) {
  const auto found = std::ranges::find(response.headers, name, &net::Fields::value_type::first);
  return found == response.headers.end() ? "" : found->second;
}

class Pages : public Hosted {
 protected:
  Browser signed_in(const std::string& link) {
    Browser browser(site);
    EXPECT_EQ(browser.follow("/join/" + link).status, 303);
    return browser;
  }
  std::string url(const std::string& rest) const { return "/c/" + founded.campaign + "/" + rest; }
  std::optional<std::string> invitation(const Seat& seat) const {
    const auto places = sessions.places(coordinator);
    return std::ranges::find(places, seat, &host::Place::seat)->invitation;
  }
  /// A route's address for a seat, with anything for its other parameters.
  std::string address(const web::PageRoute& route, const Seat& seat) const {
    std::string filled =
        std::regex_replace(std::string(route.pattern), std::regex(R"(/c/\{campaign\}/\{seat\})"), url(seat));
    return std::regex_replace(filled, std::regex(R"(\{\w+\})"), "x");
  }
  /// The form as the page that asks first sends it.
  std::string confirmed(Browser& browser, const Seat& seat, const std::string& form) {
    const std::string page = browser.post(url(seat + "/orders"), form).body;
    std::smatch shown;
    EXPECT_TRUE(std::regex_search(page, shown, std::regex(R"re(name="shown" value="(\w+))re")));
    return form + "&shown=" + shown.str(1);
  }
  int status_of(Browser& browser, const web::PageRoute& route, const Seat& seat) {
    return (route.method == "GET" ? browser.get(address(route, seat))
                                  : browser.post(address(route, seat), "turn=turn-1"))
        .status;
  }

  web::Site site{host, std::nullopt, {.demos = {found().campaign}}};
  host::Sessions sessions{host};
};

TEST_F(Pages, NoPageOfASeatOpensToAStrangerARivalOrAnotherCampaign) {
  Browser stranger(site);
  stranger.get("/join/" + founded.coordinator);
  Browser admin(site);
  admin.follow("/admin/" + sessions.new_admin_link());
  std::vector<Browser> outsiders{stranger, admin, signed_in(found().seats.at("red")),
                                 signed_in(found().coordinator)};
  std::vector<Browser> rivals{signed_in(founded.seats.at("blue")),
                              signed_in(sessions.spectators_link(coordinator))};
  Browser umpire = signed_in(founded.coordinator);
  for (const web::PageRoute& route : web::page_routes()) {
    SCOPED_TRACE(route.pattern);
    ASSERT_EQ(route.pattern.starts_with("/c/"),
              route.who != web::Who::anyone && route.who != web::Who::admin);
    if (route.who == web::Who::anyone) continue;
    for (Browser& browser : outsiders) {
      if (route.who == web::Who::admin && &browser == &outsiders[1]) continue;
      for (const char* seat : {"red", "coordinator", "spectator"})
        EXPECT_EQ(status_of(browser, route, seat), 403);
    }
    for (Browser& browser : rivals) {
      for (const char* seat : {"red", "coordinator"}) EXPECT_EQ(status_of(browser, route, seat), 403);
    }
    EXPECT_EQ(status_of(umpire, route, "red"), 403);
  }
}

TEST_F(Pages, NoPageOpensToAReplacedPlayerOrAFormerCoordinator) {
  const std::string old_invitation = invitation("red").value();
  const std::string old_spectators = sessions.spectators_link(coordinator);
  std::vector<Browser> departed{signed_in(founded.seats.at("red")), signed_in(founded.coordinator)};
  const auto to_red = host::replace_player(host, coordinator, "red", {}, {"Moved away"}).invitation;
  const auto to_desk = host::hand_over_desk(host, coordinator, {}, {"Away"}).invitation;
  for (const web::PageRoute& route : web::page_routes()) {
    if (route.who == web::Who::anyone) continue;
    for (Browser& browser : departed) {
      for (const char* seat : {"red", "coordinator", "spectator"})
        EXPECT_EQ(status_of(browser, route, seat), 403) << route.pattern;
    }
  }
  for (const std::string& link :
       {old_invitation, old_spectators, founded.seats.at("red"), founded.coordinator})
    EXPECT_EQ(Browser(site).get("/join/" + link).status, 404);
  EXPECT_EQ(signed_in(to_red.value()).get(url("red/brief")).status, 200);
  EXPECT_EQ(signed_in(to_desk.value()).get(url("coordinator/desk")).status, 200);
  EXPECT_EQ(Browser(site).get("/join/" + to_desk.value()).status, 403);
}

TEST_F(Pages, AnUndoReturnsOnlyToAPageOfTheSeat) {
  Browser umpire = signed_in(founded.coordinator);
  send(red, "shout\nshout");
  EXPECT_EQ(umpire.post(url("coordinator/desk/undo"), "entry=turn-1.1.3&back=log").status, 200);
  EXPECT_EQ(
      header_of(umpire.post(url("coordinator/desk/undo"), "entry=turn-1.1.3&back=log&reason="), "Location"),
      url("coordinator/log"));
  EXPECT_EQ(umpire.post(url("coordinator/desk/undo"), "entry=turn-1.1.3&back=desk&reason=").status, 409);
  EXPECT_EQ(header_of(umpire.post(url("coordinator/desk/undo"), "entry=turn-1.1.2&back=../../../x&reason="),
                      "Location"),
            url("coordinator/desk"));
}

TEST_F(Pages, ASeatOpensOnlyThePagesOfItsKind) {
  Browser player = signed_in(founded.seats.at("red"));
  Browser umpire = signed_in(founded.coordinator);
  for (const web::PageRoute& route : web::page_routes()) {
    SCOPED_TRACE(route.pattern);
    using enum web::Who;
    if (route.who == coordinator) {
      EXPECT_EQ(status_of(player, route, "red"), 403);
    }
    if (route.who == faction) {
      EXPECT_EQ(status_of(umpire, route, "coordinator"), 403);
    }
    if (route.who != anyone && route.who != member) {
      EXPECT_EQ(status_of(player, route, "spectator"), 403);
    }
  }
  EXPECT_EQ(player.get(url("red/orders")).status, 200);
  EXPECT_EQ(umpire.get(url("coordinator/desk")).status, 200);
}

TEST_F(Pages, EveryFormNeedsTheStampOfThisBrowser) {
  Browser browser = signed_in(founded.seats.at("red"));
  browser.follow("/join/" + founded.coordinator);
  const std::string others_stamp = signed_in(founded.seats.at("blue")).stamp;
  for (const web::PageRoute& route : web::page_routes()) {
    if (route.method == "GET") continue;
    const std::string to = address(route, route.who == web::Who::coordinator ? "coordinator" : "red");
    for (const net::Response& response :
         {browser.send("POST", to, "text=march"), browser.send("POST", to, "csrf=" + others_stamp),
          browser.post(to, "", {{"sec-fetch-site", "same-site"}}),
          browser.post(to, "", {{"origin", "http://other.test"}})}) {
      EXPECT_EQ(response.status, 403) << to;
      EXPECT_THAT(response.body, ::testing::HasSubstr("did not come from")) << to;
    }
  }
  EXPECT_THAT(browser.send("POST", url("red/orders"), "text=my+long+plan").body,
              ::testing::HasSubstr("my long plan"));
  EXPECT_EQ(host.sheet(red).revision, 0);
}

TEST_F(Pages, AScannerThatFetchesLinksChangesNothing) {
  const std::vector<std::string> links{"/join/" + founded.seats.at("red"),
                                       "/join/" + invitation("blue").value(),
                                       "/admin/" + sessions.new_admin_link()};
  SQLite::Database watcher(file);
  const int version = watcher.execAndGet("PRAGMA data_version").getInt();
  Browser scanner(site);
  for (const std::string& link : links) {
    for (const char* method : {"HEAD", "GET", "GET"}) EXPECT_EQ(scanner.send(method, link).status, 200);
  }
  EXPECT_EQ(watcher.execAndGet("PRAGMA data_version").getInt(), version);
  EXPECT_EQ(scanner.get(url("red/orders")).status, 403);
  for (const std::string& link : links) EXPECT_EQ(Browser(site).follow(link).status, 303);
}

TEST_F(Pages, AnInvitationEndsWhenItsSeatIsTakenByLinkOrByToken) {
  const std::string to_red = invitation("red").value();
  const std::string to_blue = invitation("blue").value();
  EXPECT_FALSE(host.identify(to_red));
  signed_in(to_red);
  host.identify(founded.seats.at("blue"));
  Browser umpire = signed_in(founded.coordinator);
  for (const std::string& link : {to_red, to_blue}) {
    EXPECT_EQ(umpire.follow("/join/" + link).status, 403);
    EXPECT_THAT(umpire.get(url("coordinator/desk")).body, ::testing::Not(::testing::HasSubstr(link)));
  }
  signed_in(founded.seats.at("red"));
}

TEST_F(Pages, AKeyPlantedInABrowserGainsNothing) {
  Browser planter = signed_in(founded.seats.at("blue"));
  Browser victim = planter;
  victim.follow("/join/" + founded.seats.at("red"));
  EXPECT_EQ(victim.get(url("red/orders")).status, 200);
  EXPECT_EQ(planter.get(url("red/orders")).status, 403);
}

TEST_F(Pages, ARepeatedFormActsOnceButAReturnToAnEarlierTextCounts) {
  Browser browser = signed_in(founded.seats.at("red"));
  for (const std::string text : {"march", "march", "pass", "march"}) {
    EXPECT_EQ(browser.post(url("red/orders"), "turn=turn-1&text=" + text).status, 303);
  }
  EXPECT_EQ(host.sheet(red).revision, 3);
  const std::string shout = confirmed(browser, "red", "turn=turn-1&sentence=shout");
  for (int click = 0; click < 2; ++click) EXPECT_EQ(browser.post(url("red/orders"), shout).status, 303);
  EXPECT_THAT(kinds(host.news(red).events), ::testing::ElementsAre("started", "shout"));
}

TEST_F(Pages, ARepeatShowsNoSecretAfterSigningOut) {
  Browser browser = signed_in(founded.seats.at("red"));
  const std::string form = "csrf=" + browser.stamp;
  const std::string with_link = browser.send("POST", url("red/seat/link"), form).body;
  EXPECT_THAT(with_link, ::testing::HasSubstr("http://club.test/join/"));
  EXPECT_EQ(browser.send("POST", url("red/seat/link"), form).body, with_link);
  browser.post("/sign-out");
  EXPECT_EQ(browser.send("POST", url("red/seat/link"), form).status, 403);
}

TEST_F(Pages, AnOrderThatHasActedIsNotOfferedAgain) {
  send(red, "march\nshout\nmumble");
  EXPECT_EQ(host.sheet(red).as_text(), "march\n\nmumble\n");
  Browser browser = signed_in(founded.seats.at("blue"));
  const std::string form = confirmed(browser, "blue", "turn=turn-1&sentence=shout%0Amumble");
  EXPECT_THAT(browser.post(url("blue/orders"), form).body, ::testing::HasSubstr(">\nmumble\n</textarea>"));
}

TEST_F(Pages, NoPageLivesAtAnAddressThatOnlyTakesAForm) {
  Browser browser = signed_in(founded.seats.at("red"));
  for (const web::PageRoute& route : web::page_routes()) {
    if (std::ranges::count(web::page_routes(), route.pattern, &web::PageRoute::pattern) > 1 ||
        route.method == "GET")
      continue;
    const std::string to = address(route, "red");
    const net::Response response = browser.get(to);
    EXPECT_EQ(response.status, 303) << to;
    EXPECT_THAT(to, ::testing::StartsWith(header_of(response, "Location")));
  }
}

TEST_F(Pages, ResolvingOverAnOpenQuestionMustBeForced) {
  Browser umpire = signed_in(founded.coordinator);
  send(red, "claim");
  const net::Response refused = umpire.post(url("coordinator/desk/resolve"), "turn=turn-1");
  EXPECT_EQ(refused.status, 409);
  EXPECT_THAT(refused.body, ::testing::HasSubstr("A claim is open."));
  for (int tab = 0; tab < 2; ++tab) {
    umpire.get(url("coordinator/desk"));
    EXPECT_EQ(umpire.post(url("coordinator/desk/resolve"), "turn=turn-1&force=yes").status, 303);
  }
  EXPECT_EQ(host.view(red).turn, "turn-2");
}

TEST_F(Pages, BadFormsAreRefusedWithTheCause) {
  Browser browser = signed_in(founded.seats.at("red"));
  EXPECT_EQ(browser.post(url("red/orders"), "turn=turn-1&text=%FF").status, 400);
  EXPECT_EQ(browser.post(url("red/orders"), "turn=turn-1&text=%").status, 400);
  const std::string essay(70'000, 'a');
  const net::Response too_long = browser.post(url("red/orders"), "turn=turn-1&text=" + essay);
  EXPECT_EQ(too_long.status, 413);
  EXPECT_NE(too_long.body.find(essay), std::string::npos);
  browser.follow("/join/" + founded.coordinator);
  for (const std::string time :
       {"soon", "2099-02-30T12:00", "2001-01-01T12:00", "2099-01-01T12:00&offset=9999"}) {
    EXPECT_EQ(browser.post(url("coordinator/desk/deadline"), "turn=turn-1&time=" + time).status, 422) << time;
  }
  EXPECT_FALSE(host.situation(red).deadline);
}

TEST_F(Pages, EveryAddressFollowsThePublicUrl) {
  web::Site behind_proxy(host, std::nullopt, {.public_url = "https://club.test/cursus/"});
  Browser umpire(behind_proxy);
  const net::Response entry = umpire.follow("/join/" + founded.coordinator);
  EXPECT_EQ(header_of(entry, "Location"), "/cursus" + url("coordinator/desk"));
  EXPECT_THAT(header_of(entry, "Set-Cookie"), ::testing::ContainsRegex("Path=/cursus/;.*Secure"));
  const net::Response desk = umpire.get(url("coordinator/desk"));
  EXPECT_THAT(desk.body, ::testing::HasSubstr("https://club.test/cursus/join/"));
  EXPECT_FALSE(std::regex_search(desk.body, std::regex(R"((href|src|action)="/(?!cursus/))")));
  EXPECT_THAT(header_of(desk, "Content-Security-Policy"), ::testing::StartsWith("default-src 'none'"));
}

}  // namespace
}  // namespace cursus::testing
