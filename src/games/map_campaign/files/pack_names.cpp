// Whether orders can name a pack's places and factions. The reader itself is asked.

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/text/ids.hpp"
#include "games/map_campaign/files/csv/sheet.hpp"
#include "games/map_campaign/files/csv/tables.hpp"
#include "games/map_campaign/files/pack_defaults.hpp"
#include "games/map_campaign/files/pack_faults.hpp"
#include "games/map_campaign/model/standard_start.hpp"
#include "games/map_campaign/reader/reader.hpp"
#include "games/map_campaign/reader/words/words.hpp"

namespace cursus::map_campaign {
namespace {

class NameTrial {
 public:
  explicit NameTrial(const Pack& pack) : pack_(pack), state_(standard_start(pack)) {
    state_.forces = {{.faction = writer_, .number = 1, .at = pack[writer_].homes.front(), .cu = 1}};
  }

  std::optional<Fault> of(PlaceId place) {
    if (pack_[place].is_sea) return std::nullopt;
    state_.turn = 1;
    if (!pack_[place].land.empty()) state_.forces.front().at = pack_[place].land.front();
    return verdict(pack_.places, place, reader::Term::place, [&](const std::string& name) {
      const std::optional<March> march = read<March>("Army-1 attacks " + name + ".", writer_);
      return march && march->to == place;
    });
  }

  std::optional<Fault> of(FactionId faction) {
    if (pack_.factions.size() < 2) return std::nullopt;
    state_.turn = 0;
    return verdict(pack_.factions, faction, reader::Term::faction, [&](const std::string& name) {
      const std::optional<Ally> ally =
          read<Ally>("Ally with " + name + ".", FactionId{faction.index == 0 ? 1U : 0U});
      return ally && ally->faction == faction;
    });
  }

 private:
  template <class Kind>
  [[nodiscard]] std::optional<Kind> read(const std::string& text, FactionId writer) const {
    const Script script = read_script(pack_, state_, writer, text);
    if (script.sentences.size() != 1 || !script.sentences.front().order) return std::nullopt;
    const Kind* order = std::get_if<Kind>(&script.sentences.front().order->deed);
    return order == nullptr ? std::nullopt : std::optional(*order);
  }

  template <class Key, class Row, class Reads>
  [[nodiscard]] std::optional<Fault> verdict(const Table<Key, Row>& table, Key key, reader::Term term,
                                             const Reads& reads) const {
    const Row& row = table[key];
    if (reads(row.name)) return std::nullopt;
    const std::vector<reader::Word> words = reader::words_of(row.name, *pack_.lexicon);
    for (const text::Sense& sense : words.size() == 1 ? words.front().senses : std::vector<text::Sense>{}) {
      const Key other{static_cast<std::size_t>(sense.value)};
      if (sense.term != static_cast<int>(term) || other == key) continue;
      return Fault{.about = row.name,
                   .message = fmt::format("An order could not tell {} from {}. Change one of them.", row.name,
                                          table[other].name)};
    }
    if (std::ranges::any_of(row.aliases, reads)) return std::nullopt;
    return Fault{
        .about = row.name,
        .message = fmt::format("A written order could not name {}, as that is read as part of the order. "
                               "Change the name, or give it an alias.",
                               row.name),
        .warning = true};
  }

  const Pack& pack_;
  FactionId writer_;
  State state_;
};

void put_on_rows(Faults& found, const Files& given, const std::string& file, const text::Columns& columns) {
  if (found.empty()) return;
  Faults known;
  const csv::Sheet sheet(given, file, columns, csv::most_places, known);
  std::map<std::string, int> lines;
  for (const csv::Row& row : sheet.rows()) lines[sheet.name(row)] = row.line;
  for (Fault& fault : found) {
    fault.file = file;
    fault.row = lines[fault.about];
    fault.column = columns.front().heading;
  }
}

template <class Key>
Faults tried(const Pack& pack, const std::vector<Key>& keys) {
  NameTrial trial(pack);
  Faults faults;
  for (const Key key : keys) {
    if (auto fault = trial.of(key)) faults.push_back(std::move(*fault));
  }
  return faults;
}

}  // namespace

Faults faults_of_names(const Pack& pack) {
  Faults faults = tried(pack, pack.places.ids());
  std::ranges::move(tried(pack, pack.factions.ids()), std::back_inserter(faults));
  return faults;
}

Faults faults_in_play(const Files& given, const Pack& pack) {
  Faults faults;
  static_cast<void>(in_full(given, false, faults));
  const auto try_table = [&](const char* table, const char* json, const auto& keys,
                             const text::Columns& columns) {
    if (!given.contains(table) || given.contains(json)) return;
    Faults found = tried(pack, keys);
    put_on_rows(found, given, table, columns);
    std::ranges::move(found, std::back_inserter(faults));
  };
  try_table("places.csv", "map.json", pack.places.ids(), text::place_columns());
  try_table("factions.csv", "factions.json", pack.factions.ids(), text::faction_columns());
  return faults;
}

}  // namespace cursus::map_campaign
