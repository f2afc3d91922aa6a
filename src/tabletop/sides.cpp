#include "cursus/tabletop/sides.hpp"

#include <algorithm>

#include "cursus/core/pack_file.hpp"

namespace cursus::tabletop {

std::vector<Banner> read_two_sides(const Input& factions) {
  std::vector<Banner> sides;
  for (const Input& faction : factions.items()) {
    faction.only({"id", "name", "colour"});
    const Banner side{faction.at("id").text(), faction.at("name").text(), read_colour(faction.at("colour"))};
    if (side.seat.empty() ||
        side.seat.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos ||
        side.seat == coordinator_seat || side.seat == spectator_seat || side.seat == "tribes" ||
        std::ranges::count(sides, side.seat, &Banner::seat) > 0)
      faction.at("id").refuse("each side needs an id of its own, in small letters.");
    sides.push_back(side);
  }
  if (sides.size() != 2) factions.refuse("there must be two sides.");
  return sides;
}

std::optional<Side> side_of(const std::vector<Banner>& sides, std::string_view seat) {
  const auto found = std::ranges::find(sides, seat, &Banner::seat);
  return found == sides.end() ? std::nullopt : std::optional(static_cast<Side>(found - sides.begin()));
}

text::Glossary glossary_of_sides(const std::vector<Banner>& sides) {
  text::Glossary words;
  int place = 0;
  for (const Banner& side : sides) {
    words.add_name(side.name, a_side, place);
    if (side.seat == "rome") words.add("roman/romans", a_side, place);
    if (side.seat == "carthage") words.add("carthaginian/carthaginians", a_side, place);
    ++place;
  }
  words.add("i/we/me/us", oneself);
  words.allow_in_asides(a_side);
  words.allow_in_asides(oneself);
  return words;
}

std::optional<Side> take_side(text::Sentence& sentence, std::optional<Side> writer) {
  if (writer && sentence.take(oneself)) return writer;
  const auto side = sentence.take(a_side);
  return side ? std::optional(static_cast<Side>(*side)) : std::nullopt;
}

void require_plain_order(const text::Sentence& sentence) {
  if (sentence.asks() || sentence.find(text::hedge))
    throw Refusal(
        Cause::impossible,
        "This reads as a question, a doubt or a denial, so nothing was done. Say plainly what happened.");
}

}  // namespace cursus::tabletop
