// The checks that need no rule set: the chain, the commitments, the dice and the coordinator's powers.

#include <algorithm>

#include <fmt/core.h>

#include "host/campaigns/secrets.hpp"
#include "host/powers/deeds.hpp"
#include "host/proof/checks.hpp"
#include "host/proof/differences.hpp"
#include "host/proof/format.hpp"

namespace cursus::host::proof {
namespace {

Json commitments_to(const Dossier::Turn& turn) {
  return {{"turn", commitment_to(turn.secret)}, {"hidden", commitment_to(turn.hidden_secret)}};
}

bool leads_to(const Dossier& dossier, std::size_t ancestor, std::size_t entry) {
  while (entry > ancestor) entry = dossier.journal[entry].parent.value_or(0);
  return entry == ancestor;
}

/// Each entry follows the one before it, or says that it abandons it. So none can be dropped or slipped in.
void check_link(const Dossier& dossier, const Dossier::Entry& entry) {
  if ((entry.index == 0) != (entry.kind == entry_kind::start) ||
      (entry.index == 0) == entry.parent.has_value())
    differs(entry.title, "a journal has one start, which comes first and alone has no parent.");
  if (entry.index == 0) return;
  const std::string& before = dossier.journal[entry.index - 1].hash;
  if (!entry.goes_back()) {
    expect_same(entry.title, "its parent", entry.json.at("parent").json(), before);
    return;
  }
  expect_same(entry.title, "the entry that it abandons", entry.input().text_or("abandons", ""), before);
  if (!leads_to(dossier, entry.parent.value(), entry.index - 1))
    differs(entry.title, "it returns to an entry that had been abandoned already.");
}

void check_start(const Dossier& dossier, const Dossier::Entry& entry) {
  const Input input = entry.input();
  expect_same(entry.title, "the rule set", dossier.campaign.rules, input.at("rules").json());
  expect_same(entry.title, "the hash of the rule pack", input.at("pack").json(), hash_of_pack(dossier.pack));
  expect_same("The campaign", "the hash of the rule pack", dossier.campaign.pack, input.at("pack").json());
  expect_same(entry.title, "whether a seed was chosen", input.at("seeded").json(),
              dossier.first_seed.has_value());
}

/// The start and a rewind bring secrets that nobody has seen.
void check_new_secrets(const Dossier& dossier, const Dossier::Entry& entry) {
  const Dossier::Turn& turn = dossier.turns[entry.turn];
  for (std::size_t index = 0; index < entry.index; ++index) {
    const Dossier::Turn& earlier = dossier.turns[dossier.journal[index].turn];
    if (earlier.secret == turn.secret || earlier.hidden_secret == turn.hidden_secret)
      differs(entry.title, fmt::format("a rewind has new secrets, and this has one of {}.", earlier.title()));
  }
  if (const auto seed = dossier.seed_of(entry.turn)) {
    const Secret due =
        entry.index == 0 ? new_hidden_secret(seed) : new_hidden_secret(seed, turn.name, turn.attempt);
    expect_same(entry.title, "the seed's hidden secret", to_hex(turn.hidden_secret), to_hex(due));
  }
}

void check_commitments(const Dossier& dossier, const Dossier::Entry& entry) {
  const Json in_use = commitments_to(dossier.turns[entry.turn]);
  const bool renews = entry.index == 0 || entry.kind == entry_kind::rewind;
  if (renews) check_new_secrets(dossier, entry);
  const Input after = entry.json.at("commitments");
  // An undo that goes back past new secrets keeps those, and not its parent's.
  const bool keeps = entry.kind == entry_kind::undo && dossier.journal[entry.index - 1].commitments == in_use;
  const Input before =
      renews
          ? after
          : Input(dossier.journal[keeps ? entry.index - 1 : entry.parent.value()].commitments, entry.title);
  for (const auto& [which, commitment] : in_use.items()) {
    if (before.at(which).json() == commitment) continue;
    differs(entry.title,
            fmt::format(
                "the {} secret is not the one that was committed to. Its SHA-256 is {}, and should be {}.",
                which, commitment.get<std::string>(), before.at(which).text()));
  }
  if (after.json() == in_use) return;
  const auto next = std::ranges::find(dossier.turns, after.json(), commitments_to);
  const Dossier::Turn& turn = dossier.turns[entry.turn];
  if (!entry.is_played() || next == dossier.turns.end() || next->name == turn.name ||
      next->hidden_secret != turn.hidden_secret)
    differs(entry.title, "it commits to secrets that are neither this turn's nor the next's.");
}

void check_dice(const Dossier& dossier, const Dossier::Entry& entry, Verdict& verdict) {
  KeyedDice dice = dossier.turns[entry.turn].dice();
  for (std::size_t index = 0; index < entry.events.size(); ++index) {
    const Event& event = entry.events[index];
    const std::string where = fmt::format("{}, {}", entry.title, event_title(index, event));
    for (const Roll& roll : event.rolls) check_roll(where, roll, false, dice, roll.cup);
    for (const Roll& lots : event.lots) check_roll(where, lots, true, dice, lots.cup);
    verdict.rolls += static_cast<int>(event.rolls.size());
    verdict.shuffles += static_cast<int>(event.lots.size());
    for (const auto& [fact, value] : event.facts) {
      const auto one_off = [](const std::string& name) {
        return Cup{.kind = Cup::Kind::one_off, .name = name};
      };
      if (fact == "secret" && event.facts.contains("name"))
        expect_same(where, "the secret", value, dice.reveal(one_off(event.facts.at("name"))));
      if (fact.starts_with(renewed_commitment))
        expect_same(where, fact, value, dice.commitment(one_off(fact.substr(renewed_commitment.size()))));
    }
  }
}

void check_power(const Dossier& dossier, const Dossier::Entry& entry, Verdict& verdict) {
  if (entry.is_played() && entry.kind != entry_kind::amendment && entry.kind != entry_kind::ending) return;
  ++verdict.powers;
  const std::string reason = entry.input().text_or("reason", "");
  if (reason.empty()) differs(entry.title, "the coordinator's powers need a reason, and this has none.");
  if (entry.events.empty() || entry.events[0].phase != coordinator_phase ||
      !entry.events[0].audience.empty() || entry.events[0].text.find(reason) == std::string::npos) {
    differs(entry.title, "it does not start with a public event that gives the coordinator's reason.");
  }
  if (entry.is_played()) return;
  for (const Event& event : entry.events) {
    if (event.phase != coordinator_phase || !event.rolls.empty())
      differs(entry.title, "nothing can happen in the game in an entry of this kind.");
  }
  const std::string before = dossier.state(entry.parent.value());
  if (entry.state != before)
    expect_same(entry.title, "the snapshot", Json::parse(entry.state), Json::parse(before));
}

void check_hashes(const Dossier::Entry& entry) {
  expect_same(entry.title, "the hash of its snapshot", entry.json.at("state").json(), hash_of(entry.state));
  expect_same(entry.title, "its hash", entry.hash, hash_of(body_of(entry.json.json()).dump()));
}

/// A turn is closed by the entry that left it on the way to the head, which is what reports are read from.
void check_turns(const Dossier& dossier, Verdict& verdict) {
  const Input campaign = dossier.file.input().at("campaign");
  const Dossier::Link& head = dossier.journal.back();
  expect_same("The campaign", "its head", campaign.at("head").json(), head.index);
  const auto opened_by = [&](const Dossier::Link& entry) {
    return std::ranges::find(dossier.turns, entry.commitments, commitments_to);
  };
  expect_same("The campaign", "its turn", campaign.at("turn").json(),
              opened_by(head) - dossier.turns.begin());
  std::vector<Json> closings(dossier.turns.size());
  for (std::optional<std::size_t> index = head.index; index; index = dossier.journal[*index].parent) {
    const Dossier::Link& entry = dossier.journal[*index];
    if (entry.commitments == commitments_to(dossier.turns[entry.turn])) continue;
    closings[entry.turn] = {{"closed_by", entry.index}, {"next", opened_by(entry)->name}};
    ++verdict.turns;
  }
  for (std::size_t index = 0; index < dossier.turns.size(); ++index) {
    const Dossier::Turn& turn = dossier.turns[index];
    const Json written = turn.closed_by ? Json{{"closed_by", *turn.closed_by}, {"next", turn.next}} : Json();
    expect_same(turn.title(), "its end", written, closings[index]);
    if (const auto seed = dossier.seed_of(index))
      expect_same(turn.title(), "the seed's secret", to_hex(turn.secret),
                  to_hex(new_turn_secret(seed, turn.name, turn.attempt)));
  }
}

}  // namespace

void check_dossier(const Dossier& dossier, Replay* replay, Verdict& verdict) {
  // The hashes come last, as they can only say that something differs.
  std::vector<Dossier::Sheet> sheets;  // of the entry's turn
  for (std::size_t index = 0; index < dossier.journal.size(); ++index) {
    const Dossier::Entry entry = dossier.entry(index);
    if (index == 0 || dossier.journal[index - 1].turn != entry.turn) sheets = dossier.sheets_of(entry.turn);
    check_link(dossier, entry);
    if (entry.index == 0) check_start(dossier, entry);
    check_commitments(dossier, entry);
    check_dice(dossier, entry, verdict);
    check_orders_played(dossier, entry, sheets);
    check_power(dossier, entry, verdict);
    if (replay != nullptr && entry.kind == entry_kind::act) replay->check_words(entry);
    if (replay != nullptr && entry.is_played()) replay->check_outcome(entry);
    check_hashes(entry);
    ++verdict.entries;
  }
  check_turns(dossier, verdict);
  for (std::size_t position = 0; replay != nullptr && position < dossier.file.size("sheets"); ++position) {
    if (const Dossier::Sheet sheet = dossier.sheet(position); sheet.sent) replay->check_words(sheet);
  }
  check_seal(dossier.file);
}

}  // namespace cursus::host::proof
