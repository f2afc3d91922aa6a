#include "games/map_campaign/reader/names/items.hpp"
#include "games/map_campaign/reader/sheet/headings.hpp"
#include "games/map_campaign/reader/sheet/verbatim.hpp"

namespace cursus::map_campaign::reader {

std::optional<Passage> pasted_roster_at(Words words, const Scene& scene) {
  const Words title = first_line(words);
  if (title.size() < 3 || !title.back().has(Cue::colon) || !title[title.size() - 2].has(Cue::repick))
    return std::nullopt;
  const std::vector<Item> subject = items_of(title, scene);
  const auto army = std::ranges::find(subject, Item::Kind::own, &Item::kind);
  if (army == subject.end() || army->forces.size() != 1 || cues_in(subject).has(cues::stops))
    return std::nullopt;
  Repick repick{army->forces.front()};
  std::size_t size = title.size();
  while (size < words.size() && (words[size].gap <= Gap::item || repick.units.empty())) {
    const Words line = first_line(words.subspan(size));
    const bool names_force =
        std::ranges::any_of(line, [](const Word& word) { return word.is(Term::army_id); }) ||
        (line.front().is(Term::force) && word_at(line, 1).is(Term::number));
    if (names_force ||
        (line.front().has(cues::verbs | Cue::greeting | Cue::please) && !line.front().is(Term::unit_type)))
      break;
    const auto type = line.back().value(Term::unit_type);
    const auto count = word_at(line, line.size() - 2).value(Term::number);
    // Titles come before the units, and only the general and the total may be passed over after them.
    const bool is_total = std::ranges::none_of(line, [](const Word& word) {
      return word.text.front() >= 'a' && !word.is(Term::measure) && !word.has(Cue::general | Cue::goal);
    });
    if (type && count && !line.back().has(Cue::general)) {
      const std::string& key = scene.lexicon.unit_types[static_cast<std::size_t>(*type)];
      repick.units.push_back({type_name(scene.pack, repick.force.faction, key), *count});
    } else if (!is_total && (!repick.units.empty() || line.front().is(Term::number) || type)) {
      return std::nullopt;
    }
    size += line.size();
  }
  if (repick.units.empty()) return std::nullopt;
  return Passage{{scene.typed(words.first(size)), Order{std::move(repick)}}, size};
}

}  // namespace cursus::map_campaign::reader
