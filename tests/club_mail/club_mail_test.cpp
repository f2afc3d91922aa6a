#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/games/map_campaign.hpp"
#include "host/sheets/edit.hpp"

// Scores the 250 BC reader on mail as club members write it, through the host's own amending of a sheet.
// Each folder has model-labelled cases.jsonl and its positions. CURSUS_SHOW=1 prints what is not right, and
// CURSUS_MAIL=FOLDER scores another set.
namespace cursus {
namespace {

struct Score {
  int cases = 0;
  int right = 0;
  int right_or_offered = 0;
  int wrong_stands = 0;
  int lost = 0;  ///< with no problem shown
};

/// What a case's mails leave.
struct Aftermath {
  std::vector<Json> orders;
  std::vector<Problem> problems;  ///< of the last mail
  bool warned = false;            ///< some mail had a problem
};

/// As the labels have it: no holds, one verb for a move and an attack, and one build for each force.
std::vector<Json> comparable(const std::vector<Json>& orders) {
  std::vector<Json> all;
  for (Json order : orders) {
    if (order["verb"] == "hold") continue;
    if (order.contains("result")) order["winner"] = order["result"].value("winner", Json());
    if (order["verb"] == "attack") order["verb"] = "move";
    const auto twin = std::ranges::find_if(all, [&](const Json& other) {
      return order["verb"] == "build" && other["verb"] == "build" && order.contains("force") &&
             other.value("force", Json()) == order["force"] && order.contains("cu") && other.contains("cu");
    });
    if (twin == all.end()) {
      all.push_back(std::move(order));
    } else {
      (*twin)["cu"] = (*twin)["cu"].get<int>() + order["cu"].get<int>();
    }
  }
  return all;
}

bool has_all_of(const Json& order, const Json& label) {
  if (!label.is_object()) return order == label;
  for (auto field = label.begin(); field != label.end(); ++field) {
    const bool present = order.is_object() && order.contains(field.key());
    if (present ? !has_all_of(order[field.key()], field.value()) : !field.value().is_null()) return false;
  }
  return true;
}

Aftermath send(const Game& game, const Seat& seat, const Json& mails) {
  Aftermath after;
  host::Sheet sheet;
  host::Sheet before_last;
  for (const Json& mail : mails) {
    const auto edit = [&] {
      const std::string text = mail;
      host::Edit read =
          host::edit_from(game, seat, host::Edit::Kind::amend,
                          game.language().read(seat, text, host::orders_in(sheet.receipt.orders)));
      read.text = text;
      return read;
    };
    if (edit().instructions.retracts_last) sheet = before_last;
    before_last = sheet;
    const host::Edit read = edit();
    const host::Plan plan = host::plan_edit(game, seat, sheet, read);
    if (plan.touches_sheet) sheet = plan.sheet;
    after.problems = plan.sheet.receipt.problems;
    if (!plan.touches_sheet) after.problems = read.alone.problems;
    after.warned = after.warned || !after.problems.empty();
    // A later report corrects an earlier one.
    if (!plan.at_once.empty())
      std::erase_if(after.orders, [](const Json& order) { return order["verb"] == "report"; });
    for (const Reading& act : plan.at_once) after.orders.push_back(act.order);
  }
  for (const Reading& order : sheet.receipt.orders) after.orders.push_back(order.order);
  return after;
}

void judge(const Json& label, const Aftermath& after, Score& score) {
  std::vector<Json> extra = comparable(after.orders);
  std::vector<Json> missing;
  for (const Json& wanted : comparable(label["orders"].get<std::vector<Json>>())) {
    const auto found =
        std::ranges::find_if(extra, [&](const Json& order) { return has_all_of(order, wanted); });
    if (found == extra.end()) {
      missing.push_back(wanted);
    } else {
      extra.erase(found);
    }
  }
  const auto is_offered = [&](const Json& wanted) {
    return std::ranges::any_of(after.problems, [&](const Problem& problem) {
      return std::ranges::any_of(problem.suggestions, [&](const Suggestion& offer) {
        return std::ranges::any_of(comparable({offer.order}),
                                   [&](const Json& order) { return has_all_of(order, wanted); });
      });
    });
  };
  const bool unasked = label.value("ask", false) && after.problems.empty();
  const bool right = extra.empty() && missing.empty() && !unasked;
  const bool offered = extra.empty() && !unasked && std::ranges::all_of(missing, is_offered);
  const bool lost = (!missing.empty() && !after.warned) || unasked;
  ++score.cases;
  score.right += right ? 1 : 0;
  score.right_or_offered += offered ? 1 : 0;
  score.wrong_stands += extra.empty() ? 0 : 1;
  score.lost += lost ? 1 : 0;
  if (right || std::getenv("CURSUS_SHOW") == nullptr) return;  // NOLINT(concurrency-mt-unsafe)
  std::cout << (!extra.empty() ? "WRONG "
                : lost         ? "LOST "
                : offered      ? "offered "
                               : "refused ")
            << label["mails"] << "\n   missing " << Json(missing) << " extra " << Json(extra) << '\n';
  for (const Problem& problem : after.problems) std::cout << "   ? " << problem.message.substr(0, 70) << '\n';
}

Score score_of(const std::string& folder) {
  const std::map<std::string, Seat> seats{
      {"season", "macedonia"}, {"council", "carthage"}, {"battle", "gaul"}};
  const auto rules = map_campaign::rule_set().read_pack(map_campaign::rule_set().built_in_pack());
  std::map<std::string, std::unique_ptr<Game>> games;
  Score score;
  std::ifstream cases(folder + "/cases.jsonl");
  for (std::string line; std::getline(cases, line);) {
    const Json label = Json::parse(line);
    const std::string position = label["position"];
    std::unique_ptr<Game>& game = games[position];
    if (!game) {
      KeyedDice dice(Secret{}, Secret{});
      game = rules
                 ->start({.position = Json::parse(std::ifstream(
                              std::string(folder).append("/").append(position).append(".json")))},
                         dice)
                 .game;
    }
    // A set's writers.json says who writes in each position, if they are not the samples' seats.
    std::ifstream writers(folder + "/writers.json");
    const Seat seat = writers ? Json::parse(writers).at(position).get<Seat>() : seats.at(position);
    judge(label, send(*game, seat, label["mails"]), score);
  }
  std::cout << folder << ": of " << score.cases << ", right " << score.right << ", right or offered "
            << score.right_or_offered << ", an order stands that should not " << score.wrong_stands
            << ", lost with no problem " << score.lost << '\n';
  return score;
}

TEST(ClubMail, EachSetKeepsItsFigures) {
  if (const char* folder = std::getenv("CURSUS_MAIL")) {  // NOLINT(concurrency-mt-unsafe)
    EXPECT_GT(score_of(folder).cases, 0);
    return;
  }
  const Json figures = Json::parse(std::ifstream(CURSUS_SOURCE_DIR "/tests/club_mail/figures.json"));
  for (const auto& [name, held] : figures.items()) {
    const Score score = score_of(CURSUS_SOURCE_DIR "/tests/club_mail/" + name);
    EXPECT_GE(score.right, held["right"].get<int>()) << name;
    EXPECT_GE(score.right_or_offered, held["right_or_offered"].get<int>()) << name;
    EXPECT_LE(score.wrong_stands, held["wrong_stands"].get<int>()) << name;
    EXPECT_LE(score.lost, held["lost"].get<int>()) << name;
  }
}

}  // namespace
}  // namespace cursus
