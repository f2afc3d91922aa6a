#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cursus/games/map_campaign.hpp"
#include "cursus/mail/post_office.hpp"
#include "cursus/render/mail.hpp"
#include "host/outbox/notices.hpp"
#include "support/club.hpp"

namespace cursus::testing {

inline constexpr std::string_view in_spring = R"({"turn": "250bc-spring"})";
inline constexpr std::string_view at_syracuse = R"({"turn": "250bc-spring",
  "factions": {"rome": {"rp": 6, "hand": ["plague"]}},
  "armies": [{"faction": "rome", "name": "Army-1", "at": "italia", "cu": 9},
             {"faction": "rome", "name": "Army-2", "at": "etruria", "cu": 4},
             {"faction": "rome", "name": "Army-3", "at": "syracuse", "cu": 3},
             {"faction": "carthage", "name": "Army-1", "at": "syracuse", "cu": 3}]})";

/// A campaign of 250 BC in which Rome and Carthage have addresses, and the mail that waits for them.
class PostRoom : public ::testing::Test, public Club {
 protected:
  explicit PostRoom(std::vector<RuleSet> rule_sets = {map_campaign::rule_set()})
      : Club(std::move(rule_sets)) {}

  void found(std::string_view position = in_spring, std::string name = "Mare Nostrum") {
    host::NewCampaign asked{
        .name = std::move(name), .pack = map_campaign::rule_set().built_in_pack(), .seed = 7};
    asked.setup.position = Json::parse(position);
    asked.players = {{"rome", "rome@example.org"}, {"carthage", "carthage@example.org"}};
    founded = Club::found(map_campaign::rule_set(), std::move(asked));
  }

  void act(const Seat& name, const std::string& text) {
    const auto answer = host.act(seat(name), {.turn = turn(), .orders = text});
    for (const Problem& problem : answer.receipt.problems) ADD_FAILURE() << problem.message;
  }
  void resolve() { Club::resolve(founded.campaign, true); }

  void within(const std::function<void(store::Writer&, host::Campaign&)>& work) {
    store.write([&](store::Writer& writer) {
      host::Campaign campaign = host::open_campaign(writer, host.cache(), founded.campaign);
      work(writer, campaign);
    });
  }
  void note(const Seat& seat, const host::Note& words) {
    within([&](store::Writer& writer, host::Campaign& campaign) {
      host::post_note(writer, campaign, seat, words, now);
    });
  }
  /// Orders, and the receipt that a mail with them gets.
  void write_in(const Seat& seat, const std::string& text, const std::string& id = "one@example.org") {
    const host::Acknowledgement answer = send(seat, text);
    within([&](store::Writer& writer, host::Campaign& campaign) {
      host::post_receipt(writer, campaign, seat, answer, host::Thread{id, "Orders"}, now);
    });
  }

  /// The unsent mail of one kind, or of any.
  std::vector<render::Mail> waiting(const Seat& seat, std::string_view kind = "") {
    std::vector<render::Mail> mails = render::waiting_mail(host);
    std::erase_if(mails, [&](const render::Mail& mail) {
      return mail.notice.campaign != founded.campaign || mail.notice.seat != seat ||
             (!kind.empty() && mail.notice.kind != kind);
    });
    return mails;
  }
  render::Mail only(const Seat& seat, std::string_view kind) {
    const std::vector<render::Mail> mails = waiting(seat, kind);
    EXPECT_EQ(mails.size(), 1U) << kind << " for " << seat;
    return mails.at(0);
  }
  /// Marks all that is due as sent, and paints no map.
  void send_all() {
    for (const store::Notice& notice : outbox.due(1000)) outbox.sent(notice.id);
  }

  host::Outbox outbox{host};
  mail::PostOffice office{host};
};

/// For both bodies of a mail. The words must have nothing that HTML escapes.
MATCHER_P(Says, words, "says \"" + std::string(words) + "\" as text and as HTML") {
  *result_listener << "\n" << arg.text;
  return arg.text.find(words) != std::string::npos && arg.html.find(words) != std::string::npos;
}

MATCHER_P(NeverSays, words, "does not say \"" + std::string(words) + "\"") {
  *result_listener << "\n" << arg.text;
  return (arg.subject + arg.text + arg.html).find(words) == std::string::npos;
}

}  // namespace cursus::testing
