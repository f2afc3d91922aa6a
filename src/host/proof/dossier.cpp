#include "host/proof/dossier.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/receipt_json.hpp"
#include "host/proof/differences.hpp"
#include "host/proof/format.hpp"

namespace cursus::host::proof {
namespace {

constexpr int any_number = std::numeric_limits<int>::max();

std::size_t position_in(const Input& input, std::size_t size) {
  return static_cast<std::size_t>(input.number(0, static_cast<int>(size) - 1));
}

std::optional<std::uint64_t> seed_in(const Input& input) {
  const auto written = input.find("seed");
  if (!written) return std::nullopt;
  const std::string digits = written->text();
  const std::uint64_t seed = parse_number<std::uint64_t>(digits).value_or(0);
  if (std::to_string(seed) != digits) written->refuse("a seed is a whole number, in quotes.");
  return seed;
}

store::CampaignFacts campaign_in(const Input& input) {
  return {.name = input.at("name").text(),
          .rules = input.at("rules").text(),
          .pack = input.at("pack").text(),
          .seed = seed_in(input)};
}

Dossier::Turn exported_turn(const Input& input, std::size_t entries) {
  Dossier::Turn turn;
  turn.name = input.at("name").text();
  turn.attempt = input.at("attempt").number(1, any_number);
  turn.secret = secret_in(input.at("secret"));
  turn.hidden_secret = secret_in(input.at("hidden_secret"));
  if (const auto entry = input.find("closed_by")) turn.closed_by = position_in(*entry, entries);
  turn.next = input.text_or("next", "");
  return turn;
}

Dossier::Sheet exported_sheet(const Input& input, std::size_t turns) {
  Dossier::Sheet sheet;
  sheet.turn = position_in(input.at("turn"), turns);
  sheet.seat = input.at("seat").text();
  sheet.revision = input.at("revision").number(1, any_number);
  sheet.sent = input.at("sent").number(0, 1) == 1;
  sheet.received_at = Time(std::chrono::seconds(static_cast<std::int64_t>(input.at("received_at").real())));
  sheet.form = input.at("form").text();
  sheet.text = input.at("text").text();
  sheet.orders = read_receipt(input.at("receipt")).orders;
  return sheet;
}

Events exported_events(const Input& entry) {
  Events events;
  for (const Input& event : entry.at("events").items()) events.push_back(read_event(event));
  return events;
}

Dossier::Link exported_link(const Dossier& dossier, const Input& input,
                            const std::map<std::string, std::size_t>& earlier) {
  Dossier::Link entry{.index = dossier.journal.size(),
                      .hash = input.at("hash").text(),
                      .engine = input.at("engine").text(),
                      .now = input.at("now").json(),
                      .commitments = input.at("commitments").json()};
  const std::vector<std::string_view> kinds{
      entry_kind::start,      entry_kind::act,       entry_kind::time_limit,
      entry_kind::resolution, entry_kind::amendment, entry_kind::ending,
      entry_kind::note,       entry_kind::rewind,    entry_kind::undo};
  entry.kind = kinds[input.at("kind").one_of(kinds)];
  const std::string name = input.at("turn").text();
  const int attempt = input.at("attempt").number(1, any_number);
  const auto turn = std::ranges::find_if(
      dossier.turns, [&](const Dossier::Turn& one) { return one.name == name && one.attempt == attempt; });
  if (turn == dossier.turns.end())
    input.refuse(fmt::format("\"turns\" has no attempt {} at {}.", attempt, quoted_briefly(name)));
  entry.turn = static_cast<std::size_t>(turn - dossier.turns.begin());
  entry.title = fmt::format("{}, entry {} ({})", turn->title(), entry.index, entry.kind);
  if (const auto parent = input.find("parent")) {
    const auto found = earlier.find(parent->text());
    if (found == earlier.end())
      differs(entry.title, fmt::format("no earlier entry is its parent, {}.", parent->text()));
    entry.parent = found->second;
  }
  return entry;
}

}  // namespace

std::string Dossier::Turn::title() const { return turn_and_attempt(name, attempt); }

Dossier::Dossier(const ExportFile& from)
    : file(from), campaign(campaign_in(from.input().at("campaign"))), pack(pack_in(from.input().at("pack"))) {
  const std::size_t entries = length_of(file, "journal");
  if (entries == 0) file.input().at("journal").refuse("it has no entries.");
  for (std::size_t index = 0, count = length_of(file, "turns"); index < count; ++index)
    turns.push_back(exported_turn(file.item("turns", index).input, entries));
  first_seed = campaign.seed;
  seeded_turns = turns.size();
  read_journal();
  for (std::size_t position = 0, count = length_of(file, "sheets"); position < count; ++position)
    turns[sheet(position).turn].sheets.push_back(position);
}

void Dossier::read_journal() {
  std::map<std::string, std::size_t> earlier;
  Json snapshot;  // after the entry before
  for (std::size_t index = 0; index < file.size("journal"); ++index) {
    const ExportFile::Item item = file.item("journal", index);
    const Input& input = item.input;
    const Link& link = journal.emplace_back(exported_link(*this, input, earlier));
    earlier[link.hash] = index;
    try {
      exported_events(input);
      if (!link.parent || input.has("snapshot")) {
        snapshot = input.at("snapshot").json();
      } else {
        if (*link.parent + 1 != index) snapshot = Json::parse(state(*link.parent));
        apply_patch(snapshot, input.at("patch"));
      }
    } catch (const Refusal& refusal) {
      differs(link.title, refusal.what());
    }
    states_.push_back(spool_.put(snapshot.dump()));
    if (first_seed || link.kind != entry_kind::rewind) continue;
    first_seed = seed_in(input.at("input"));
    seeded_turns = link.turn;
  }
}

Dossier::Entry Dossier::entry(std::size_t index) const {
  const ExportFile::Item item = file.item("journal", index);
  return {journal.at(index), item.holder, item.input, exported_events(item.input), state(index)};
}

Dossier::Sheet Dossier::sheet(std::size_t position) const {
  return exported_sheet(file.item("sheets", position).input, turns.size());
}

std::vector<Dossier::Sheet> Dossier::sheets_of(std::size_t turn) const {
  std::vector<Sheet> sheets;
  for (const std::size_t position : turns.at(turn).sheets) sheets.push_back(sheet(position));
  return sheets;
}

std::shared_ptr<const Rules> rules_of(const Dossier& dossier, const std::vector<RuleSet>& rule_sets) {
  const auto rule_set = std::ranges::find(rule_sets, dossier.campaign.rules, &RuleSet::id);
  if (rule_set == rule_sets.end()) {
    throw Refusal(Cause::impossible, fmt::format("This Cursus has no rule set {}. A newer one may.",
                                                 quoted_briefly(dossier.campaign.rules)));
  }
  return rule_set->read_pack(dossier.pack);
}

}  // namespace cursus::host::proof
