#include "games/map_campaign/reader/sheet/pasted_roster.hpp"

#include "games/map_campaign/reader/sheet/remarks.hpp"

namespace cursus::map_campaign::reader {

std::optional<Sentence> read_pasted_roster(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  const std::vector<Mention> forces = parse_forces(ahead, scene);
  if (!scene.writer || forces.size() != 1 || !ahead.take(Term::verb, Verb::repick) ||
      !ahead.take(Term::colon))
    return std::nullopt;
  const Mention& army = forces.front();
  if (army.kind != ForceKind::army || !army.number || army.owner) return std::nullopt;
  Repick repick{{*scene.writer, ForceKind::army, *army.number}};
  while (ahead.peek().gap == Gap::line || ahead.peek().gap == Gap::item) {
    std::size_t size = 1;
    while (size < ahead.rest().size() && ahead.peek(size).gap < Gap::line) ++size;
    const Words line = ahead.rest().first(size);
    if (names_force(line) || line.front().is_any({Term::verb, Term::farewell})) break;
    const Word& last = line.back();
    const auto type = last.value(Term::unit_type);
    const auto count = size > 1 ? line[size - 2].value(Term::number) : std::nullopt;
    // Titles come before the units, and only the general and the total may be passed over after them.
    const bool is_total = std::ranges::none_of(
        line, [](const Word& word) { return word.text.front() >= 'a' && !word.is(Term::noun); });
    if (type && count) {
      const std::string& key = scene.lexicon.unit_types[static_cast<std::size_t>(*type)];
      repick.units.push_back({type_name(scene.pack, *scene.writer, key), *count});
    } else if (!is_total && (!repick.units.empty() || line.front().is(Term::number) || type)) {
      return std::nullopt;
    }
    ahead.advance(size);
  }
  if (repick.units.empty()) return std::nullopt;
  const Words words = ahead.since(cursor);
  cursor = ahead;
  return Sentence{scene.typed(words), Order{std::move(repick)}};
}

}  // namespace cursus::map_campaign::reader
