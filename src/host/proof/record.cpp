// A player's record: what one reader may see. It holds no hash, number or time of the journal, as those
// depend on rivals' secrets.

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/receipt_json.hpp"
#include "cursus/store/lineage.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/powers/deeds.hpp"
#include "host/proof/checks.hpp"
#include "host/proof/differences.hpp"
#include "host/proof/format.hpp"
#include "host/proof/one_offs.hpp"

namespace cursus::host {
namespace {

/// What one reader has seen of an attempt at a turn.
struct Stretch {
  std::string turn;
  int attempt = 1;
  std::string commitment;
  std::string hidden_commitment;
  std::optional<Secret> secret;  ///< once it is public
  std::optional<Secret> hidden_secret;
  Events events;
  store::TurnId id{};
};

Stretch stretch_of(const store::Turn& turn, const Campaign& campaign) {
  Stretch stretch{.turn = turn.name,
                  .attempt = turn.attempt,
                  .commitment = commitment_to(turn.secret),
                  .hidden_commitment = commitment_to(turn.hidden_secret),
                  .id = turn.id};
  // On the way to the head, every other attempt has been resolved or rewound.
  if (campaign.game->over() || turn.id != campaign.head.turn.id) stretch.secret = turn.secret;
  if (campaign.game->over()) stretch.hidden_secret = turn.hidden_secret;
  return stretch;
}

/// Oldest first.
void for_each_stretch(const store::Reader& reader, const Campaign& campaign, std::string_view seat,
                      const std::function<void(const Stretch&)>& take) {
  std::optional<Stretch> last;
  const auto reach = [&](const store::Turn& turn) -> Stretch& {
    if (last && last->id == turn.id) return *last;
    // A rewound attempt in which the reader saw nothing would show that a rival acted in it.
    if (last && (last->turn != turn.name || !last->events.empty())) take(*last);
    return last.emplace(stretch_of(turn, campaign));
  };
  for (const store::EntryId id : store::line_to(reader, campaign.head.entry.value())) {
    const store::PastEntry entry = store::past_entry(reader, id);
    std::ranges::move(events_in(Json::parse(entry.body), seat), std::back_inserter(reach(entry.turn).events));
  }
  take(reach(campaign.head.turn));
}

Json stretch_json(const Stretch& stretch) {
  Json json{{"turn", stretch.turn}, {"attempt", stretch.attempt}, {"events", Json::array()}};
  Json& dice =
      json["dice"] = {{"commitment", stretch.commitment}, {"hidden_commitment", stretch.hidden_commitment}};
  if (stretch.secret) dice["secret"] = to_hex(*stretch.secret);
  if (stretch.hidden_secret) dice["hidden_secret"] = to_hex(*stretch.hidden_secret);
  for (const Event& event : stretch.events) json["events"].push_back(event_json(event));
  return json;
}

Stretch stretch_in(const Input& input) {
  const Input dice = input.at("dice");
  Stretch stretch{.turn = input.at("turn").text(),
                  .attempt = input.at("attempt").number(1, 1'000'000),
                  .commitment = dice.at("commitment").text(),
                  .hidden_commitment = dice.at("hidden_commitment").text()};
  if (const auto secret = dice.find("secret")) stretch.secret = proof::secret_in(*secret);
  if (const auto secret = dice.find("hidden_secret")) stretch.hidden_secret = proof::secret_in(*secret);
  for (const Input& event : input.at("events").items()) stretch.events.push_back(read_event(event));
  return stretch;
}

/// A secret, as far as the reader knows it.
struct Known {
  std::optional<Secret> secret;
  std::string commitment;  ///< empty if there is none
};

/// The commitments to one-off secrets so far, by the hidden commitment and the secret's name. So a rewind
/// ends those that were made before it.
using OneOffs = std::map<std::pair<std::string, std::string>, std::string>;

void note_one_offs(OneOffs& one_offs, const Stretch& stretch) {
  for (const Event& event : stretch.events) {
    for (const proof::OneOffCommitment& made : proof::one_off_commitments(event))
      one_offs[{stretch.hidden_commitment, made.name}] = made.commitment;
  }
}

Known one_off_known(const OneOffs& one_offs, const Stretch& stretch, const std::string& name) {
  Known known;
  for (const Event& event : stretch.events) {
    if (event.facts.contains("secret") && event.facts.contains("name") && event.facts.at("name") == name)
      known.secret = digest_from_hex(event.facts.at("secret"));
  }
  if (stretch.hidden_secret)
    known.secret = digest_from_hex(
        KeyedDice({}, *stretch.hidden_secret).reveal({.kind = Cup::Kind::one_off, .name = name}));
  if (const auto made = one_offs.find({stretch.hidden_commitment, name}); made != one_offs.end())
    known.commitment = made->second;
  return known;
}

Known known_of(const OneOffs& one_offs, const Stretch& stretch, const Cup& cup) {
  if (cup.kind == Cup::Kind::turn) return {stretch.secret, stretch.commitment};
  if (cup.kind == Cup::Kind::hidden) return {stretch.hidden_secret, stretch.hidden_commitment};
  return one_off_known(one_offs, stretch, cup.name);
}

void check_known(const std::string& where, const Known& known) {
  if (known.secret && !known.commitment.empty())
    proof::expect_same(where, "the commitment to its secret", known.commitment, commitment_to(*known.secret));
}

void check_stretch(const OneOffs& one_offs, const Stretch& stretch, bool is_last, Verdict& verdict) {
  const std::string title = proof::turn_and_attempt(stretch.turn, stretch.attempt);
  if (!stretch.secret && !is_last) proof::differs(title, "the turn is over, and its secret is missing.");
  check_known(title, {stretch.secret, stretch.commitment});
  check_known(title, {stretch.hidden_secret, stretch.hidden_commitment});
  for (std::size_t index = 0; index < stretch.events.size(); ++index) {
    const Event& event = stretch.events[index];
    const std::string where = fmt::format("{}, {}", title, proof::event_title(index, event));
    const auto check = [&](const Roll& roll, bool is_shuffle) {
      const Known known = known_of(one_offs, stretch, roll.cup);
      if (!known.secret) {
        ++verdict.rolls_waiting;
        return;
      }
      check_known(where, known);
      KeyedDice dice(*known.secret, {});
      proof::check_roll(where, roll, is_shuffle, dice, {});
      ++(is_shuffle ? verdict.shuffles : verdict.rolls);
      if (known.commitment.empty() && !stretch.hidden_secret) ++verdict.rolls_uncommitted;
    };
    for (const Roll& roll : event.rolls) check(roll, false);
    for (const Roll& lots : event.lots) check(lots, true);
  }
}

}  // namespace

ExportFile export_record(Host& host, const Caller& caller) {
  ExportFile record(Json{{"format", proof::record_format},
                         {"version", proof::format_version},
                         {"you", caller.seat},
                         {"turns", Json::array()}});
  Json& file = record.outline();
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    const store::CampaignFacts& facts = campaign.head.campaign;
    const Game& game = *campaign.game;
    file["campaign"] = {{"name", facts.name},
                        {"rules", facts.rules},
                        {"seeded", facts.seed.has_value()},
                        {"over", game.over()},
                        {"winners", game.winners()}};
    if (game.over() && facts.seed) file["campaign"]["seed"] = std::to_string(*facts.seed);
    file["state"] = game.view(caller.seat);
    for_each_stretch(reader, campaign, caller.seat, [&](const Stretch& stretch) {
      Json turn = stretch_json(stretch);
      if (const auto sheet = reader.sheet(stretch.id, caller.seat); sheet && sheet->sent)
        turn["orders"] = receipt_json(receipt_of(*sheet)).at("orders");
      record.add("turns", turn);
    });
  });
  proof::seal(record);
  return record;
}

void proof::check_record(const ExportFile& record, Verdict& verdict) {
  OneOffs one_offs;
  std::set<std::string> names;
  for (std::size_t index = 0, count = length_of(record, "turns"); index < count; ++index) {
    const Stretch stretch = stretch_in(record.item("turns", index).input);
    note_one_offs(one_offs, stretch);
    check_stretch(one_offs, stretch, index + 1 == count, verdict);
    names.insert(stretch.turn);
    if (!verdict.seed || !stretch.secret) continue;
    const Secret due = new_turn_secret(std::stoull(*verdict.seed), stretch.turn, stretch.attempt);
    expect_same(stretch.turn, "the seed's secret", to_hex(*stretch.secret), to_hex(due));
  }
  verdict.turns = std::max(static_cast<int>(names.size()) - 1, 0);  // the last is not over
  check_seal(record);
}

SeenRoll find_roll(Host& host, const Caller& caller, std::string_view turn, const Roll& wanted) {
  OneOffs one_offs;
  std::optional<SeenRoll> seen;
  const auto search = [&](const Stretch& stretch) {
    note_one_offs(one_offs, stretch);
    if (stretch.turn != turn) return;
    for (const Event& event : stretch.events) {
      for (const Roll& roll : event.rolls) {
        if (roll.key != wanted.key || roll.dice != wanted.dice) continue;
        const Known known = known_of(one_offs, stretch, roll.cup);
        seen = {.roll = roll,
                .event = event.text,
                .secret = known.secret ? to_hex(*known.secret) : "",
                .commitment = known.commitment};
        return;
      }
    }
  };
  host.store().read([&](const store::Reader& reader) {
    for_each_stretch(reader, open_campaign(reader, host.cache(), caller.campaign), caller.seat, search);
  });
  if (seen) return *seen;
  throw Refusal(Cause::not_found, fmt::format("The reports that you can see have no such roll {}.",
                                              quoted_briefly(wanted.key)));
}

}  // namespace cursus::host
