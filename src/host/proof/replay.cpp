// The checks that need the rule set: every outcome, and the reading of every text.

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "cursus/core/reporter.hpp"
#include "cursus/core/wording.hpp"
#include "host/powers/deeds.hpp"
#include "host/proof/checks.hpp"
#include "host/proof/differences.hpp"
#include "host/turns/clock.hpp"

namespace cursus::host::proof {
namespace {

/// Empty unless it is like 1.2.3.
std::vector<int> version_numbers(std::string_view label) {
  std::istringstream parts{std::string(label)};
  std::vector<int> numbers(3);
  char dot = 0;
  parts >> numbers[0] >> dot >> numbers[1] >> dot >> numbers[2];
  if (fmt::format("{}.{}.{}", numbers[0], numbers[1], numbers[2]) != label) return {};
  return numbers;
}

bool is_older_than(std::string_view engine, const Dossier::Link& entry) {
  const std::vector<int> numbers = version_numbers(entry.engine);
  return !numbers.empty() && numbers < version_numbers(engine);
}

Setup setup_played(const Input& input) {
  Setup setup{.preset = input.at("preset").text(),
              .without = input.texts("without"),
              .position = input.at("position").json()};
  for (const auto& [key, value] : input.members("options")) setup.options[key] = value.text();
  return setup;
}

Sheets sheets_played(const Dossier::Entry& entry) {
  Sheets sheets;
  for (const auto& [seat, played] : entry.input().members("sheets")) {
    std::vector<Json>& orders = sheets[seat];
    for (const Input& order : played.items())
      orders.push_back((entry.kind == entry_kind::resolution ? order.at("order") : order).json());
  }
  return sheets;
}

Events play_again(Game& game, const Dossier::Entry& entry, Dice& dice) {
  const Sheets sheets = sheets_played(entry);
  const Time now(std::chrono::seconds(entry.now.get<std::int64_t>()));
  const Occasion occasion{.sheets = sheets, .dice = dice, .now = now, .clock = clock_in(entry.input())};
  const Input input = entry.input();
  if (game.over()) throw Refusal(Cause::impossible, "The campaign was over.");
  if (entry.kind == entry_kind::act)
    return game.act(input.at("actor").text(), input.at("order").json(), occasion);
  if (entry.kind == entry_kind::time_limit) return game.catch_up(occasion);
  if (entry.kind == entry_kind::resolution) return game.resolve(occasion);
  Events events = entry.kind == entry_kind::ending ? game.conclude(occasion)
                                                   : game.amend(input.at("correction"), occasion);
  // The host adds the reason before them, which has been checked, and after them may warn seats of their
  // orders.
  events.insert(events.begin(), entry.events.at(0));
  while (events.size() < entry.events.size()) {
    const Event& warning = entry.events[events.size()];
    if (warning.phase != coordinator_phase || warning.audience.empty()) break;
    events.push_back(warning);
  }
  return events;
}

/// Whether `due` is the same event, to which a later version has only added sentences, seats or facts.
bool says_no_less(Event due, const Event& written) {
  const bool goes_on = written.text.ends_with('.') && due.text.starts_with(written.text + ' ');
  if (goes_on) due.text = written.text;
  if (due.about.size() > written.about.size()) due.about.resize(written.about.size());
  std::erase_if(due.facts, [&](const auto& fact) { return !written.facts.contains(fact.first); });
  return event_json(due) == event_json(written);
}

/// `older` is given for an entry of an older version, whose events may have been told in fewer words.
std::optional<std::string> events_difference(const Dossier::Entry& entry, const Events& due,
                                             const Reporter* older) {
  const Json& written = entry.json.at("events").json();
  for (std::size_t index = 0; index < std::max(written.size(), due.size()); ++index) {
    if (index == due.size()) return event_title(index, entry.events[index]) + " should not be there.";
    if (index == written.size()) return event_title(index, due[index]) + " is missing.";
    if (older != nullptr && says_no_less(due[index], older->reworded(entry.events[index]))) continue;
    if (const auto found = difference("event", written[index], event_json(due[index])))
      return fmt::format("in {}, {}", event_title(index, due[index]), *found);
  }
  return std::nullopt;
}

Json orders_among(const std::vector<Reading>& readings, bool at_once) {
  Json orders = Json::array();
  for (const Reading& reading : readings) {
    if (reading.at_once == at_once) orders.push_back(reading.order);
  }
  return orders;
}

/// The orders that a text gives, of those that act at once or of the rest. Null if the game refuses it.
Json orders_read(const Game& game, const Seat& seat, const std::string& text, bool is_json, bool at_once) {
  try {
    if (!is_json) return orders_among(game.read(seat, text).orders, at_once);
    const Json orders = parse_json(text, "The text");
    if (!orders.is_array()) return nullptr;
    return orders_among(game.check(seat, orders.get<std::vector<Json>>()).orders, at_once);
  } catch (const Refusal&) {
    return nullptr;
  }
}

}  // namespace

Replay::Replay(const Dossier& dossier, const Rules& rules, std::string_view engine, Verdict& verdict)
    : dossier_(dossier), rules_(rules), engine_(engine), verdict_(verdict) {
  std::multimap<Json, std::string> turns_committed_to;
  for (const Dossier::Turn& turn : dossier.turns)
    turns_committed_to.emplace(commitment_to(turn.secret), turn.name);
  for (const Dossier::Link& entry : dossier.journal) {
    if (!entry.is_played() || !entry.commitments.contains("turn")) continue;
    for (auto [open, end] = turns_committed_to.equal_range(entry.commitments.at("turn")); open != end; ++open)
      moments_[open->second].push_back(entry.index);
  }
}

const Game& Replay::game_after(std::size_t entry) {
  constexpr std::size_t most_kept = 8;
  for (const auto& [after, game] : games_) {
    if (after == entry) return *game;
  }
  if (games_.size() == most_kept) games_.pop_front();
  return *games_.emplace_back(entry, rules_.load(Json::parse(dossier_.state(entry)))).second;
}

void Replay::excuse(const Dossier::Link& entry, const std::string& where, const std::string& what) {
  const auto is_older = [&](const Dossier::Link& one) { return is_older_than(engine_, one); };
  const std::string& label = entry.engine;
  if (label == engine_) differs(where, what);
  if (!is_older(entry)) {
    differs(where, fmt::format("{} It is marked as written by Cursus {}, and this is {}. If that is true, "
                               "check it with that version.",
                               what, quoted_briefly(label), engine_));
  }
  if (!std::all_of(dossier_.journal.data(), dossier_.journal.data() + entry.index, is_older))
    differs(where,
            fmt::format("{} It is marked as written by Cursus {}, but follows an entry of a later one.", what,
                        label));
  verdict_.not_replayed.push_back(fmt::format("{}, written by Cursus {}: {}", where, label, what));
}

std::optional<std::string> Replay::outcome_difference(const Dossier::Entry& entry) {
  const Dossier::Turn& turn = dossier_.turns[entry.turn];
  Rules::Start after;
  try {
    KeyedDice dice(entry.parent ? turn.secret : Secret{}, turn.hidden_secret);
    if (entry.parent) {
      after.game = game_after(*entry.parent).clone();
      if (auto found = difference("its turn", turn.name, after.game->turn())) return found;
      after.events = play_again(*after.game, entry, dice);
    } else {
      after = rules_.start(setup_played(entry.input()), dice);
    }
  } catch (const std::exception& error) {
    return fmt::format("the rules do not allow it. {}", error.what());
  }
  const auto is_older = [&](const Dossier::Link& one) { return is_older_than(engine_, one); };
  const bool older =
      std::all_of(dossier_.journal.data(), dossier_.journal.data() + entry.index + 1, is_older);
  const auto reporter = older ? after.game->pages().reporter() : nullptr;
  if (auto found = events_difference(entry, after.events, reporter.get())) return found;
  const Json due = after.game->save();
  if (due.dump() == entry.state) return std::nullopt;
  return difference("the snapshot", Json::parse(entry.state), due);
}

void Replay::check_outcome(const Dossier::Entry& entry) {
  // Whatever its label says, so that changing the label alone gains nothing.
  if (const auto found = outcome_difference(entry)) {
    excuse(entry, entry.title, *found);
  } else {
    ++verdict_.replayed;
  }
}

void Replay::check_words(const Dossier::Entry& entry) {
  const Input input = entry.input();
  const std::string source = input.at("source").text();
  const bool is_json = source.starts_with('{') && Json::accept(source);
  const Json& order = input.at("order").json();
  std::optional<std::string> found;
  // Its text was read before any of that text's orders acted.
  for (auto moment = entry.parent; moment; moment = dossier_.journal[*moment].parent) {
    const Json read = orders_read(game_after(*moment), input.at("actor").text(),
                                  is_json ? '[' + source + ']' : source, is_json, true);
    if (std::find(read.begin(), read.end(), order) != read.end()) return;
    // A sentence that leant on the rest of its text may say nothing by itself.
    if (!found && read.size() == 1) found = difference("the order", order, read[0]);
    const Dossier::Link& earlier = dossier_.journal[*moment];
    if (earlier.kind != entry_kind::act || earlier.now != entry.now) break;
  }
  if (found)
    excuse(entry, fmt::format("{}, against its sentence {}", entry.title, quoted_briefly(source)), *found);
}

void Replay::check_words(const Dossier::Sheet& sheet) {
  ++verdict_.sheets;
  const Dossier::Turn& turn = dossier_.turns[sheet.turn];
  const std::string where = fmt::format("{}, revision {} of {}'s sheet, against its text", turn.title(),
                                        sheet.revision, sheet.seat);
  const Json written = orders_among(sheet.orders, false);
  if (sheet.form == "orders" && sheet.text == written.dump()) return;
  const std::vector<std::size_t>& moments = moments_[turn.name];
  if (moments.empty()) differs(where, "that turn was never open.");
  Json read;
  const auto is_read_so = [&](std::size_t moment) {
    read = orders_read(game_after(moment), sheet.seat, sheet.text, sheet.form == "orders", false);
    return read == written;
  };
  if (std::any_of(moments.rbegin(), moments.rend(), is_read_so)) return;
  excuse(dossier_.journal[moments.front()], where, difference("the orders", written, read).value());
}

}  // namespace cursus::host::proof
