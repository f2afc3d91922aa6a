// A player's record: what one reader may see. It holds no hash, number or time of the journal, as those
// depend on rivals' secrets.

#include <algorithm>
#include <iterator>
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

std::vector<Stretch> stretches_seen(const store::Reader& reader, const Campaign& campaign,
                                    std::string_view seat) {
  std::vector<Stretch> stretches;
  const auto reach = [&](const store::Turn& turn) {
    if (!stretches.empty() && stretches.back().id == turn.id) return;
    // A rewound attempt in which the reader saw nothing would show that a rival acted in it.
    if (!stretches.empty() && stretches.back().turn == turn.name && stretches.back().events.empty())
      stretches.pop_back();
    stretches.push_back(stretch_of(turn, campaign));
  };
  for (const store::EntryId id : store::line_to(reader, campaign.head.entry.value())) {
    const store::PastEntry entry = store::past_entry(reader, id);
    reach(entry.turn);
    std::ranges::move(events_in(Json::parse(entry.body), seat), std::back_inserter(stretches.back().events));
  }
  reach(campaign.head.turn);
  return stretches;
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

Known one_off_known(const std::vector<Stretch>& stretches, const Stretch& stretch, const std::string& name) {
  Known known;
  for (const Event& event : stretch.events) {
    if (event.facts.contains("secret") && event.facts.contains("name") && event.facts.at("name") == name)
      known.secret = digest_from_hex(event.facts.at("secret"));
  }
  if (stretch.hidden_secret)
    known.secret = digest_from_hex(
        KeyedDice({}, *stretch.hidden_secret).reveal({.kind = Cup::Kind::one_off, .name = name}));
  // A rewind ends the commitments that were made before it.
  for (const Stretch* earlier = stretches.data(); earlier <= &stretch; ++earlier) {
    if (earlier->hidden_commitment != stretch.hidden_commitment) continue;
    for (const Event& event : earlier->events) {
      for (const proof::OneOffCommitment& made : proof::one_off_commitments(event)) {
        if (made.name == name) known.commitment = made.commitment;
      }
    }
  }
  return known;
}

Known known_of(const std::vector<Stretch>& stretches, const Stretch& stretch, const Cup& cup) {
  if (cup.kind == Cup::Kind::turn) return {stretch.secret, stretch.commitment};
  if (cup.kind == Cup::Kind::hidden) return {stretch.hidden_secret, stretch.hidden_commitment};
  return one_off_known(stretches, stretch, cup.name);
}

void check_known(const std::string& where, const Known& known) {
  if (known.secret && !known.commitment.empty())
    proof::expect_same(where, "the commitment to its secret", known.commitment, commitment_to(*known.secret));
}

void check_stretch(const std::vector<Stretch>& stretches, const Stretch& stretch, Verdict& verdict) {
  const std::string title = proof::turn_and_attempt(stretch.turn, stretch.attempt);
  if (!stretch.secret && &stretch != &stretches.back())
    proof::differs(title, "the turn is over, and its secret is missing.");
  check_known(title, {stretch.secret, stretch.commitment});
  check_known(title, {stretch.hidden_secret, stretch.hidden_commitment});
  for (std::size_t index = 0; index < stretch.events.size(); ++index) {
    const Event& event = stretch.events[index];
    const std::string where = fmt::format("{}, {}", title, proof::event_title(index, event));
    const auto check = [&](const Roll& roll, bool is_shuffle) {
      const Known known = known_of(stretches, stretch, roll.cup);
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

Json export_record(Host& host, const Caller& caller) {
  Json file{{"format", proof::record_format},
            {"version", proof::format_version},
            {"you", caller.seat},
            {"turns", Json::array()}};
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
    for (const Stretch& stretch : stretches_seen(reader, campaign, caller.seat)) {
      Json& turn = file["turns"].emplace_back(stretch_json(stretch));
      if (const auto sheet = reader.sheet(stretch.id, caller.seat); sheet && sheet->sent)
        turn["orders"] = receipt_json(receipt_of(*sheet)).at("orders");
    }
  });
  proof::seal(file);
  return file;
}

void proof::check_record(const Input& record, Verdict& verdict) {
  std::vector<Stretch> stretches;
  for (const Input& turn : record.at("turns").items()) stretches.push_back(stretch_in(turn));
  std::set<std::string> names;
  for (const Stretch& stretch : stretches) {
    check_stretch(stretches, stretch, verdict);
    if (stretch.turn != stretches.back().turn) names.insert(stretch.turn);
    if (!verdict.seed || !stretch.secret) continue;
    const Secret due = new_turn_secret(std::stoull(*verdict.seed), stretch.turn, stretch.attempt);
    expect_same(stretch.turn, "the seed's secret", to_hex(*stretch.secret), to_hex(due));
  }
  verdict.turns = static_cast<int>(names.size());
  check_seal(record);
}

SeenRoll find_roll(Host& host, const Caller& caller, std::string_view turn, const Roll& wanted) {
  const std::vector<Stretch> stretches = host.store().read([&](const store::Reader& reader) {
    return stretches_seen(reader, open_campaign(reader, host.cache(), caller.campaign), caller.seat);
  });
  for (auto stretch = stretches.rbegin(); stretch != stretches.rend(); ++stretch) {
    for (const Event& event : stretch->events) {
      for (const Roll& roll : event.rolls) {
        if (stretch->turn != turn || roll.key != wanted.key || roll.dice != wanted.dice) continue;
        const Known known = known_of(stretches, *stretch, roll.cup);
        return {.roll = roll,
                .event = event.text,
                .secret = known.secret ? to_hex(*known.secret) : "",
                .commitment = known.commitment};
      }
    }
  }
  throw Refusal(Cause::not_found, fmt::format("The reports that you can see have no such roll {}.",
                                              quoted_briefly(wanted.key)));
}

}  // namespace cursus::host
