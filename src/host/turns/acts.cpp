#include "host/turns/acts.hpp"

#include <algorithm>
#include <functional>

#include "cursus/store/bots.hpp"
#include "host/bots/deputies.hpp"
#include "host/calendar/diary.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/turns/allowances.hpp"
#include "host/turns/clock.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

/// Tries one order on a copy of the game, and notes in `acts` whether it stood. `admit` may refuse the game
/// that it leads to, for a cause that the rules know nothing of.
std::optional<Change> attempt(const Campaign& campaign, const Acting& acting, const Reading& reading,
                              const LocalClock& clock, KeyedDice dice, Acts& acts,
                              const std::function<void(const Game&)>& admit = {}) {
  try {
    campaign.require_turn(campaign.head.turn.name);  // an earlier order may have ended the game
    const std::shared_ptr<Game> game = campaign.game->clone();
    Events events = game->act(acting.actor, reading.order,
                              {.sheets = acting.sheets, .dice = dice, .now = acting.now, .clock = clock});
    if (admit) admit(*game);
    acts.done.push_back(reading);
    Json input = order_input(reading);
    input["actor"] = acting.actor;
    input["sheets"] = acting.sheets;
    put_clock(input, clock);
    return Change{.kind = entry_kind::act,
                  .input = std::move(input),
                  .now = acting.now,
                  .events = std::move(events),
                  .after = game};
  } catch (const Refusal& refusal) {
    acts.refused.push_back({.source = reading.source, .message = refusal.what()});
    return std::nullopt;
  }
}

LocalClock club_clock(const store::Reader& reader, const Campaign& campaign, Time now) {
  return diary_of(reader, campaign.head.campaign.id).terms.zone.clock(now);
}

bool has_room_to_act(const store::Reader& reader, const Campaign& campaign, const Seat& actor,
                     const Reading& reading, Acts& acts) {
  try {
    require_room_for_act(store::acts_stored(reader, campaign.head.turn.id, actor));
    return true;
  } catch (const Refusal& refusal) {
    acts.refused.push_back({.source = reading.source, .message = refusal.what()});
    return false;
  }
}

}  // namespace

Acts carry_out(store::Writer& writer, Campaign& campaign, const Acting& acting) {
  Acts acts;
  if (acting.orders.empty()) return acts;
  const store::BotSeats bots = store::bot_seats(writer, campaign.head.campaign.id);
  const LocalClock clock = club_clock(writer, campaign, acting.now);
  const auto admit = [&](const Game& after) {
    if (acting.actor == coordinator_seat) require_no_bot_as_deputy(campaign.game.get(), after, bots);
  };
  for (const Reading& reading : acting.orders) {
    // Before it is tried, or the refusal could tell of a roll that is then not made.
    if (!has_room_to_act(writer, campaign, acting.actor, reading, acts)) continue;
    auto change = attempt(campaign, acting, reading, clock, campaign.dice(), acts, admit);
    if (!change) continue;
    // In a game without sheets one tap may give several orders, and one undo takes them all back.
    if (acts.done.size() > 1 && !takes_sheets(campaign.game->prompts())) change->input["continues"] = true;
    record(writer, campaign, *change);
    std::ranges::copy_if(change->events, std::back_inserter(acts.events),
                         [&](const Event& event) { return event.seen_by(acting.actor); });
  }
  return acts;
}

Acts rehearse(const store::Reader& reader, const Campaign& campaign, const Acting& acting) {
  Acts acts;
  if (acting.orders.empty()) return acts;
  const LocalClock clock = club_clock(reader, campaign, acting.now);
  for (const Reading& reading : acting.orders) {
    attempt(campaign, acting, reading, clock, KeyedDice(random_secret(), random_secret()), acts);
  }
  return acts;
}

}  // namespace cursus::host
