// The lines of a report: whose news each is, and which events share one.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "cursus/core/board.hpp"
#include "cursus/core/labels.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/tabletop/roster.hpp"
#include "games/map_campaign/game/prospectus.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/model/words.hpp"
#include "games/map_campaign/report/report.hpp"
#include "games/map_campaign/rules/deck.hpp"

namespace cursus::map_campaign {
namespace {

bool replace_words(std::string& text, std::string_view was, std::string_view now) {
  const std::size_t at = text.find(was);
  if (at != std::string::npos) text.replace(at, was.size(), now);
  return at != std::string::npos;
}

void reword_card(const Pack& pack, Event& event) {
  const auto id = find_id(pack.cards, fact_in(event, "card"));
  if (!id) return;
  const std::string was = fmt::format("{}. {}", pack[*id].name, pack[*id].text);
  if (event.text.ends_with(was)) replace_words(event.text, was, card_as_drawn(pack[*id]));
}

void reword_units(const Pack& pack, Event& event) {
  const auto faction = event.about.empty() ? std::nullopt : find_id(pack.factions, event.about.front());
  if (!faction) return;
  for (const tabletop::UnitType& type : pack[*faction].list.units) {
    for (const char* next : {",", " and ", " (", " in "}) {
      replace_words(event.text, fmt::format(" 1 {}{}", type.name, next),
                    fmt::format(" {}{}", tabletop::counted_units(1, type.name), next));
    }
  }
}

/// Who held a place before any conquest among `events`.
Seat holder_before(const std::string& place, const Events& events, const Board* after) {
  for (const Event& event : events) {
    if (event.kind == "conquest" && fact_in(event, "at") == place)
      return event.about.size() > 1 ? event.about[1] : "";
  }
  if (after == nullptr) return "";
  const auto holding = after->holdings.find(place);
  return holding == after->holdings.end() ? "" : holding->second.owner;
}

/// Whatever comes into a faction's land or is fought over there is its news, and the end is everyone's.
void widen_audiences(const Pack& pack, Events& events, const Board* after) {
  constexpr std::array<std::string_view, 4> on_its_land{"retreat", "battle", "battle_result", "battle_off"};
  for (Event& event : events) {
    const auto add = [&](const Seat& seat) {
      if (!seat.empty() && !contains(event.about, seat)) event.about.push_back(seat);
    };
    add(invaded_by(event, events, after));
    if (std::ranges::count(on_its_land, event.kind) > 0)
      add(holder_before(fact_in(event, "at"), events, after));
    if (event.kind != "victory") continue;
    for (const Faction& faction : pack.factions) add(faction.id);
  }
}

/// Where a force's name ends, and its roll is told.
std::size_t start_of_roll(const Event& roll) {
  return std::min(roll.text.rfind(" needed "), roll.text.rfind(" marched without a roll."));
}

/// " needed 9 or less and rolled 3+4 = 7.", from a roll that let its force go. Otherwise empty.
std::string roll_that_passed(const Event& roll) {
  std::string rest = roll.text.substr(std::min(start_of_roll(roll), roll.text.size()));
  const bool passed = replace_words(rest, ": it marched.", ".") || replace_words(rest, ": it sailed.", ".") ||
                      rest.starts_with(" marched ");
  return passed ? rest : "";
}

/// Puts a roll that passed into the line of the move that it allowed, which is among `later`.
bool join_to_its_move(const Pack& pack, const Event& roll, Events::iterator later, Events::iterator end) {
  const std::string rolled = roll_that_passed(roll);
  if (rolled.empty()) return false;
  const std::string name = roll.text.substr(0, start_of_roll(roll));
  const auto is_own = [&](const Event& move) { return fact_in(move, "force") == fact_in(roll, "force"); };
  const auto move = std::find_if(later, end, [&](const Event& event) {
    return event.kind == "moved" &&
           (is_own(event) || event.text.find(fmt::format("carried by {}.", name)) != std::string::npos);
  });
  if (move == end) return false;
  move->text += (is_own(*move) ? " It" : worded(pack, " The fleet")) + rolled;
  move->rolls.insert(move->rolls.begin(), roll.rolls.begin(), roll.rolls.end());
  for (const Seat& seat : roll.about) {
    if (!contains(move->about, seat)) move->about.push_back(seat);
  }
  return true;
}

/// Puts a roll that failed into the line that tells its player where the force was going.
bool join_to_its_failure(const Event& roll, Event& next) {
  if (next.kind != "failed" || next.phase != roll.phase || roll.about.empty() ||
      !contains(next.audience, roll.about.front()) || roll.text.find(": it stayed in ") == std::string::npos)
    return false;
  const bool tells_the_roll = next.text.find(", and rolled ") != std::string::npos;
  if (!tells_the_roll) {
    next.text += " " + roll.text;
  } else {
    next.text += fmt::format(" {}t{}", roll.kind == "blunder" ? "That is a blunder, and i" : "I",
                             roll.text.substr(roll.text.find(" stayed in ")));
  }
  next.rolls.insert(next.rolls.begin(), roll.rolls.begin(), roll.rolls.end());
  return true;
}

Events with_rolls_joined(const Pack& pack, Events events) {
  Events lines;
  for (auto event = events.begin(); event != events.end(); ++event) {
    const auto next = std::next(event);
    const bool joined =
        (event->kind == "activation" || event->kind == "blunder") && next != events.end() &&
        (join_to_its_move(pack, *event, next, events.end()) || join_to_its_failure(*event, *next));
    if (!joined) lines.push_back(std::move(*event));
  }
  for (Event& line : lines) {
    if (line.phase == "activation") line.phase = "moves";
  }
  return lines;
}

/// An event of Turmoil, with a gap for its faction's name. Empty for any other.
std::string turmoil_form(const Pack& pack, const Event& event) {
  if (event.kind != "turmoil" || event.about.size() != 1) return "";
  std::string form = event.text;
  return replace_words(form, " from " + seat_name(pack, event.about.front()), " from {}") ? form : "";
}

void name_all_in(const Pack& pack, Event& line, const std::string& form) {
  std::vector<std::string> names;
  names.reserve(line.about.size());
  for (const Seat& seat : line.about) names.push_back(seat_name(pack, seat));
  line.text = form;
  replace_words(line.text, " Its ", " Their ");
  replace_words(line.text, " It builds nothing, and names the allies that it has.",
                " They build nothing, and name the allies that they have.");
  replace_words(line.text, "{}", listed(names, "or"));
}

Events with_turmoil_joined(const Pack& pack, Events events) {
  Events lines;
  std::map<std::string, std::size_t> line_of_form;
  for (Event& event : events) {
    const std::string form = turmoil_form(pack, event);
    if (form.empty() || line_of_form.try_emplace(form, lines.size()).second) {
      lines.push_back(std::move(event));
      continue;
    }
    Event& line = lines[line_of_form[form]];
    line.about.push_back(event.about.front());
    name_all_in(pack, line, form);
  }
  return lines;
}

}  // namespace

Event in_todays_words(const Pack& pack, Event event) {
  if (event.kind == "card_drawn") reword_card(pack, event);
  if (event.kind == "units_gained" || event.kind == "units_left") reword_units(pack, event);
  if (event.kind == "option" || event.kind == "amendment")
    event.text = with_options_labelled(prospectus_of(pack).questions, std::move(event.text));
  return event;
}

Seat invaded_by(const Event& move, const Events& events, const Board* after) {
  if (move.kind != "moved" || move.about.empty()) return "";
  if (move.facts.contains("invaded") || !move.facts.contains("attack")) return fact_in(move, "invaded");
  // Version 0.1.0 did not say whose land it was.
  const Seat holder = holder_before(fact_in(move, "at"), events, after);
  return holder == move.about.front() ? "" : holder;
}

Events report_lines(const Pack& pack, Events events, const Board* after) {
  for (Event& event : events) event = in_todays_words(pack, std::move(event));
  widen_audiences(pack, events, after);
  return with_turmoil_joined(pack, with_rolls_joined(pack, std::move(events)));
}

}  // namespace cursus::map_campaign
