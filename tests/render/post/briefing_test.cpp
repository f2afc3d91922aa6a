// A turn's mail as a briefing: what comes first, and the orders that it gives to copy.

#include <regex>

#include "cursus/render/map.hpp"
#include "cursus/render/marks.hpp"
#include "render/map/close_ups.hpp"
#include "render/map/layout.hpp"
#include "support/post_room.hpp"

namespace cursus::testing {
namespace {

constexpr std::string_view far_flung =
    R"({"turn": "250bc-spring", "factions": {"rome": {"rp": 9, "hand": ["plague"]}},
  "territories": {"thrace": {"owner": null, "rp": 3, "stronghold": 0, "subjugation": {"rome": 1}},
                  "pontus": {"owner": null, "rp": 2, "stronghold": 2}},
  "armies": [{"faction": "rome", "name": "Army-1", "at": "italia", "cu": 9},
             {"faction": "rome", "name": "Army-2", "at": "thrace", "cu": 4},
             {"faction": "rome", "name": "Army-3", "at": "pontus", "cu": 5},
             {"faction": "carthage", "name": "Army-1", "at": "carthage", "cu": 5}]})";

class Briefings : public PostRoom {
 protected:
  static std::vector<std::string> orders_to_copy(const render::Mail& mail) {
    const std::regex example(R"re(› +(?:Write|or|You could write) "([^"]+)")re");
    std::vector<std::string> orders;
    for (std::sregex_iterator at(mail.text.begin(), mail.text.end(), example), end; at != end; ++at)
      orders.push_back((*at)[1]);
    return orders;
  }

  void expect_orders_that_stand(const Seat& name, const render::Mail& mail) {
    const std::vector<std::string> orders = orders_to_copy(mail);
    EXPECT_GE(orders.size(), 2U) << mail.text;
    for (const std::string& order : orders) {
      const Receipt receipt = send(name, order).receipt;
      EXPECT_TRUE(receipt.problems.empty()) << order << ": " << receipt.problems.front().message;
      EXPECT_TRUE(receipt.no_orders || receipt.orders.size() == 1) << order;
    }
    EXPECT_EQ(render::without_our_words(mail.text).find_first_not_of(" \n"), std::string::npos);
  }
};

TEST_F(Briefings, TheDeadlineComesFirstAndRivalsAndHashesLast) {
  found(far_flung);
  send("rome", "Army-1 attacks Bruttium.");
  send("carthage", "Army-1 attacks Numidia.");
  resolve();
  within([](store::Writer& writer, host::Campaign& campaign) {
    writer.set_deadline(campaign.head.turn.id, Time(std::chrono::seconds(1'800'014'400)));
  });
  const std::string text = only("rome", "results").text;
  std::size_t at = 0;
  for (const char* words : {"15 January 2027", "Your news", "What is due", "Your forces", "Your cards",
                            "Elsewhere", "Standings", "with every roll", "sealed under the hash"}) {
    at = text.find(words, at);
    ASSERT_NE(at, std::string::npos) << words << "\n" << text;
  }
  EXPECT_EQ(text.find("][", text.find("Elsewhere")), std::string::npos) << text;
}

TEST_F(Briefings, EachForceHasItsPlaceItsSiegeAndItsBestOrders) {
  found(far_flung);
  resolve();
  const render::Mail mail = only("rome", "results");
  for (const char* words :
       {"Army-2, 4 CU, in Thrace", "1 of 3 subjugation points", "41% to take it", "(worth 2 RP, ",
        "a level 2 stronghold stands", "Marching in does not take a territory."})
    EXPECT_THAT(mail, Says(words));
  expect_orders_that_stand("rome", mail);
}

TEST_F(Briefings, ACouncilHasTheBudgetAndPrices) {
  found(R"({"turn": "250bc-winter", "factions": {"rome": {"rp": 40}}})");
  resolve();
  const render::Mail mail = only("rome", "results");
  const Budget budget = send("rome", "No orders.").receipt.budget.value();
  long left = 0;
  for (const Budget::Line& line : budget.lines) left += line.amount;
  EXPECT_THAT(mail, Says("You have " + std::to_string(left) + " RP to spend."));
  EXPECT_THAT(mail, Says("A temple: "));
  expect_orders_that_stand("rome", mail);
}

TEST_F(Briefings, HelpHasExamplesFromTheSeatsOwnPosition) {
  found(far_flung);
  note("rome", {.subject = "How to play by mail", .with_examples = true});
  const render::Mail mail = only("rome", "note");
  EXPECT_THAT(mail, Says("Army-2 subjugates Thrace"));
  EXPECT_THAT(mail, Says("Where can Army-1 go?"));
  expect_orders_that_stand("rome", mail);
}

TEST_F(Briefings, TheMapHasACloseUpOfEachOfTheReadersForces) {
  found(far_flung);
  const host::Scene scene = host::Archive(host).present(seat("rome"));
  const std::vector<render::Box> boxes = render::close_ups_of(scene);
  for (const Board::Piece& piece : scene.board->pieces) {
    if (piece.faction != "rome") continue;
    const render::Box spot{scene.atlas->places.at(render::place_number(*scene.atlas, piece.at)).centre};
    EXPECT_TRUE(std::ranges::any_of(boxes, [&](const render::Box& box) { return box.meets(spot); }))
        << piece.id;
  }
  const auto height_of = [](const std::string& png) {
    return 256 * static_cast<unsigned char>(png.at(22)) + static_cast<unsigned char>(png.at(23));
  };
  EXPECT_GT(height_of(render::map_png_for_mail(scene)), 2 * height_of(render::map_png(scene, 900)));
  EXPECT_TRUE(render::close_ups_of(host::Archive(host).present(seat("coordinator"))).empty());
}

}  // namespace
}  // namespace cursus::testing
