#include "host/proof/dossier.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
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
  std::uint64_t seed = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), seed);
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

std::string state_of(const Dossier& dossier, const Dossier::Entry& entry) {
  if (!entry.parent || entry.json.has("snapshot")) return entry.json.at("snapshot").json().dump();
  Json snapshot = Json::parse(dossier.journal[*entry.parent].state);
  apply_patch(snapshot, entry.json.at("patch"));
  return snapshot.dump();
}

Dossier::Entry exported_entry(const Dossier& dossier, const Input& input,
                              const std::map<std::string, std::size_t>& earlier) {
  Dossier::Entry entry{.json = input, .index = dossier.journal.size(), .hash = input.at("hash").text()};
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
  try {
    for (const Input& event : input.at("events").items()) entry.events.push_back(read_event(event));
    entry.state = state_of(dossier, entry);
  } catch (const Refusal& refusal) {
    differs(entry.title, refusal.what());
  }
  return entry;
}

}  // namespace

std::string Dossier::Turn::title() const { return turn_and_attempt(name, attempt); }

Dossier::Dossier(const Input& from)
    : file(from), campaign(campaign_in(from.at("campaign"))), pack(pack_in(from.at("pack"))) {
  const std::vector<Input> entries = file.at("journal").items();
  if (entries.empty()) file.at("journal").refuse("it has no entries.");
  for (const Input& turn : file.at("turns").items()) turns.push_back(exported_turn(turn, entries.size()));
  std::map<std::string, std::size_t> earlier;
  for (const Input& entry : entries) {
    journal.push_back(exported_entry(*this, entry, earlier));
    earlier[journal.back().hash] = journal.back().index;
  }
  for (const Input& sheet : file.at("sheets").items()) sheets.push_back(exported_sheet(sheet, turns.size()));
  first_seed = campaign.seed;
  seeded_turns = turns.size();
  for (const Entry& entry : journal) {
    if (first_seed || entry.kind != entry_kind::rewind) continue;
    first_seed = seed_in(entry.input());
    seeded_turns = entry.turn;
  }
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
