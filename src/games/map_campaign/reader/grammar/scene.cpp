#include "cursus/core/wording.hpp"
#include "games/map_campaign/reader/grammar/syntax.hpp"

namespace cursus::map_campaign::reader {

std::string Scene::typed(Words words) const {
  if (words.empty()) return "";
  return text::valid_utf8(source.substr(words.front().begin, words.back().end - words.front().begin));
}

std::string Scene::quoted(Words words) const {
  std::string line = typed(words);
  std::erase(line, '\r');
  std::ranges::replace(line, '\n', ' ');
  return quoted_briefly(line);
}

std::optional<TurnName> parse_turn(Cursor& cursor) {
  TurnName name;
  Cursor ahead = cursor;
  name.season = ahead.take_value<Season>(Term::season);
  if (name.season) {
    cursor = ahead;
    if (!ahead.take_role(role::of)) ahead.take_any({Term::comma, Term::open});
  }
  const auto year = ahead.take_value(Term::number);
  const auto era = ahead.take_value(Term::era);
  // "Spring 250" has a year in it, and "Spring, 2 CU" has not.
  if (year && (era || (name.season && *year > 99))) {
    name.year = era == 1 ? 1 - *year : *year;
    if (!name.season) name.season = ahead.take_value<Season>(Term::season);
    cursor = ahead;
  }
  return name.season || name.year ? std::optional(name) : std::nullopt;
}

bool is_this_turn(const TurnName& name, const Scene& scene) {
  const int year = scene.pack.calendar.year_of(scene.state.turn);
  const auto season = static_cast<Season>(scene.state.year.place_of(scene.state.turn));
  return name.season.value_or(season) == season && name.year.value_or(year) == year;
}

}  // namespace cursus::map_campaign::reader
