// Plays the cases in tests/scenarios/rome-expands, whose README says how they are written.

#include <numeric>
#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "cursus/text/tokens.hpp"
#include "games/rome_expands/model/facts.hpp"
#include "games/rome_expands/table.hpp"
#include "scenarios/named_dice.hpp"
#include "support/round_trip.hpp"

namespace cursus::rome_expands::trials {
namespace {

using scenarios::cut;
using scenarios::items_in;

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

/// Named dice, and a deck that deals each nation the card that the case gives it.
class StackedDice final : public Dice {
 public:
  scenarios::NamedDice named;
  std::map<Seat, std::string> cards;

  std::vector<int> roll(const Cup& cup, std::string_view key, int count) override {
    return named.roll(cup, key, count);
  }

  std::vector<int> shuffle(const Cup& /*cup*/, std::string_view /*key*/, int count) override {
    std::vector<int> deck(static_cast<std::size_t>(count));
    std::iota(deck.rbegin(), deck.rend(), 0);
    auto top = deck.begin();
    for (const Seat& seat : all_nations()) {
      if (!cards.contains(seat)) continue;
      const auto card = std::find_if(top, deck.end(), [&](int one) { return card_name(one) == cards[seat]; });
      require(card != deck.end(), "the deck has no " + cards[seat]);
      std::iter_swap(top++, card);
    }
    return deck;
  }

  [[nodiscard]] std::string commitment(const Cup& cup) const override { return named.commitment(cup); }
  [[nodiscard]] std::string reveal(const Cup& cup) const override { return named.reveal(cup); }
};

/// A fact as a piece of a position.
Json position_of(const std::string& fact) {
  std::smatch found;
  const auto is = [&](const char* pattern) { return std::regex_match(fact, found, std::regex(pattern)); };
  const auto word = [&](std::size_t number) { return text::folded(found.str(number)); };
  if (is(R"(turn (\S+))")) return {{"turn", found.str(1)}};
  if (is(R"(no (siege|battle))")) return {{word(1) + "s", Json::array()}};
  if (is(R"((\w+) army(?: in (\w+))?(?: with (\d+))?(?:, (\d+) mounted)?(, a Horde|, no Horde)?)")) {
    Json army{{"faction", word(1)}};
    if (found[2].matched) army["at"] = word(2);
    if (found[3].matched) army["elements"] = std::stoi(word(3));
    if (found[4].matched) army["mounted"] = std::stoi(word(4));
    if (found[5].matched) army["horde"] = word(5) == "a horde";
    return {{"armies", Json::array({army})}};
  }
  if (is(R"((\w+) capital (\w+), cards (\w+) (\w+))"))
    return {{"territories", {{word(1), {{"owner", word(2)}, {"cards", Json::array({word(3), word(4)})}}}}}};
  if (is(R"((\w+) besieges (\w+)( for the capital)?, (\d+) rolled)")) {
    const Json siege{{"besieger", word(1)},
                     {"holder", word(2)},
                     {"capital", found[3].matched},
                     {"seasons", std::stoi(word(4))}};
    return {{"sieges", Json::array({siege})}};
  }
  if (is(R"((\w+) fights (\w+) in (\w+))"))
    return {{"battles", Json::array({{{"attacker", word(1)}, {"defender", word(2)}, {"at", word(3)}}})}};
  if (is(R"((\w+) (points|total|aggression|mounted) (-?\d+))"))
    return {{"factions", {{word(1), {{word(2), std::stoi(found.str(3))}}}}}};
  if (is(R"((\w+) vassal_of (\w+))"))
    return {{"factions", {{word(1), {{"vassal_of", word(2) == "none" ? Json() : Json(word(2))}}}}}};
  require(is(R"((\w+) (allies|pacts|wars|passage_for) (.+))"), "that is not a fact");
  return {{"factions",
           {{word(1), {{found.str(2), word(3) == "none" ? Json::array() : Json(items_in(word(3), " "))}}}}}};
}

/// A list of rows need only have the rows that are named. Any other list must be the same.
bool holds(const Json& whole, const Json& part) {
  if (part.is_object()) {
    const auto members = part.items();
    return std::all_of(members.begin(), members.end(), [&](const auto& member) {
      return whole.contains(member.key()) && holds(whole.at(member.key()), member.value());
    });
  }
  if (!part.is_array() || part.empty() || !part.front().is_object()) return whole == part;
  return std::any_of(whole.begin(), whole.end(), [&](const Json& row) { return holds(row, part.front()); });
}

class CasePlayer {
 public:
  void take(const scenarios::Line& line) {
    if (line.word == "players") return seat(items_in(line.rest, " "));
    if (line.word == "option") return void(setup_.options.insert(cut(line.rest, "=")));
    if (line.word == "given") return give(position_of(line.rest));
    if (line.word == "rolls") return dice_.named.name(line.rest);
    if (line.word == "deck") {
      for (const std::string& card : items_in(line.rest, ";"))
        dice_.cards[cut(card, "=").first] = cut(card, "=").second;
      return;
    }
    if (!game_) {
      Rules::Start start = built_in_rules().start(setup_, dice_);
      game_ = std::move(start.game);
      events_ = std::move(start.events);
    }
    if (line.word == "expect") return expect(line.rest);
    if (line.word == "refused" || line.word == "receipt" || line.word == "ignored")
      return try_text(line.word, line.rest);
    step(line.word, line.rest);
    dice_.named.require_all_used();
    const Json saved = game_->save();
    game_ = built_in_rules().load(saved);
    require(game_->save() == saved, "the game changed in being saved and loaded");
  }

 private:
  void seat(const std::vector<Seat>& seats) {
    setup_.without = all_but(seats);
    for (std::size_t i = 0; i < seats.size(); ++i)
      dice_.cards[seats[i]] = card_name(2 + 4 * static_cast<int>(i));
  }

  void give(Json piece) {
    for (const char* list : {"armies", "sieges", "battles"}) {
      if (!piece.contains(list)) continue;
      setup_.position[list].push_back(piece[list][0]);
      return;
    }
    setup_.position.update(piece, true);
  }

  void step(const std::string& word, const std::string& rest) {
    if (word == "wait")
      now_ += rest == "a second" ? std::chrono::seconds(1) : std::chrono::hours(std::stoi(rest));
    const Occasion occasion{sheets_, dice_, now_};
    if (word == "now") return act(cut(rest, ":").first, cut(rest, ":").second, occasion);
    if (word == "wait") {
      events_ = game_->catch_up(occasion);
    } else if (word == "resolve") {
      events_ = game_->resolve(occasion);
    } else if (word == "conclude") {
      events_ = game_->conclude(occasion);
    } else {
      require(word == "amend", "no line starts with " + word);
      amend(cut(rest, "=>").first, cut(rest, "=>").second, occasion);
    }
  }

  void amend(const std::string& change, const std::string& refusal, const Occasion& occasion) {
    const auto [kind, rest] = cut(change, " ");
    Json correction;
    if (kind == "join") correction["join"] = Json::array({rest});
    if (kind == "option") correction["options"][cut(rest, "=").first] = cut(rest, "=").second;
    if (correction.is_null()) correction["position"] = position_of(change);
    const Json before = game_->save();
    try {
      events_ = game_->amend(Input(correction, "The correction"), occasion);
      require(refusal.empty(), "it was not refused");
    } catch (const Refusal& why) {
      require(!refusal.empty() && std::string(why.what()).find(refusal) != std::string::npos, why.what());
      require(game_->save() == before, "a refusal changed the game");
    }
  }

  [[nodiscard]] Receipt read(const Seat& writer, const std::string& written) const {
    const Receipt receipt = game_->read(writer, std::regex_replace(written, std::regex(R"(\\n)"), "\n"));
    expect_round_trip(*game_, writer, orders_of(receipt));
    return receipt;
  }

  void act(const Seat& writer, const std::string& written, const Occasion& occasion) {
    const Receipt receipt = read(writer, written);
    require(receipt.problems.empty(), receipt.problems.empty() ? "" : receipt.problems.front().message);
    require(!receipt.orders.empty(), "there is no order in it");
    events_.clear();
    for (const Reading& reading : receipt.orders)
      std::ranges::copy(game_->act(writer, reading.order, occasion), std::back_inserter(events_));
  }

  void try_text(const std::string& word, const std::string& rest) const {
    const auto [said, words] = cut(rest, "=>");
    const Receipt receipt = read(cut(said, ":").first, cut(said, ":").second);
    std::string answer;
    for (const Reading& reading : receipt.orders) answer.append(reading.reading).append(" ");
    for (const Problem& problem : receipt.problems) answer.append(problem.message).append(" ");
    require(receipt.orders.empty() == (word != "receipt") &&
                receipt.problems.empty() == (word != "refused") && answer.find(words) != std::string::npos,
            "the answer was: " + answer);
  }

  [[nodiscard]] std::string shown(const Seat& reader, const std::string& how) const {
    if (how == "sees") return game_->view(reader).dump();
    std::string all;
    for (const Event& event : events_)
      all.append(how == "reads" && event.seen_by(reader) ? event.text : "").append(" ");
    for (const Prompt& prompt : game_->prompts())
      all.append(how == "is asked" && prompt.seat == reader ? prompt.question : "");
    return all;
  }

  void expect(const std::string& fact) const {
    std::smatch found;
    if (std::regex_match(fact, found, std::regex(R"((\w+) (never )?(reads|sees|is asked) (.+))"))) {
      const std::string all = shown(found[1], found[3]);
      return require((all.find(found[4]) == std::string::npos) == found[2].matched, "it had: " + all);
    }
    const auto [word, rest] = cut(fact, " ");
    if (word == "winners")
      return require(game_->winners() == items_in(rest, " "), Json(game_->winners()).dump());
    if (word == "waits")
      return require(game_->reason_to_wait().value_or("").find(rest) != std::string::npos, "it does not");
    if (word == "asked") {
      std::vector<std::string> ids;
      for (const Prompt& prompt : game_->prompts()) ids.push_back(prompt.id);
      return require(ids == items_in(rest, " "), "the prompts are " + Json(ids).dump());
    }
    const Json piece = position_of(fact);
    const Json view = game_->view(coordinator_seat);
    require(holds(view, piece), "the position has " + view.at(piece.begin().key()).dump());
  }

  Setup setup_{.position = Json::object()};
  StackedDice dice_;
  Sheets sheets_;
  Time now_;
  std::unique_ptr<Game> game_;
  Events events_;
};

constexpr const char* case_folder = "tests/scenarios/rome-expands";

TEST(RomeExpands, EveryCasePlays) {
  for (const scenarios::Case& scenario : scenarios::cases_in(case_folder)) {
    CasePlayer player;
    for (const scenarios::Line& line : scenario.lines) {
      try {
        player.take(line);
      } catch (const std::exception& failure) {
        ADD_FAILURE() << line.place << " (" << scenario.title << "): " << line.word << " " << line.rest
                      << "\n  " << failure.what();
        break;
      }
    }
  }
}

TEST(RomeExpands, EveryRuleAndRulingHasCasesThatExist) {
  std::set<std::string> titles;
  for (const scenarios::Case& scenario : scenarios::cases_in(case_folder))
    EXPECT_TRUE(titles.insert(scenario.title).second) << "twice: " << scenario.title;
  std::set<std::string> rows;
  for (const std::string& line : scenarios::lines_of(std::string(case_folder) + "/rulebook.tsv")) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string> columns = items_in(line, "\t");
    rows.insert(columns.at(0));
    for (const std::string& title : items_in(columns.at(2), "|"))
      EXPECT_TRUE(titles.contains(title)) << "no such case: " << title;
  }
  EXPECT_THAT(rows, ::testing::IsSupersetOf(items_in(
                        "1 2 2a 2b 2c 2d 3 3a 3b 3c 4 5 6 7 8 8a 8b 9a 9b 10 11 12 13 14 15 16 points "
                        "scattered-greeks sea-of-grass out-scouted warband-rampage",
                        " ")));
  for (int ruling = 1; ruling <= 8; ++ruling) EXPECT_TRUE(rows.contains("ruling " + std::to_string(ruling)));
}

}  // namespace
}  // namespace cursus::rome_expands::trials
