#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/bots.hpp"
#include "cursus/store/bots.hpp"
#include "host/bots/deputies.hpp"
#include "host/bots/seats.hpp"
#include "host/powers/deeds.hpp"
#include "host/sheets/edit.hpp"
#include "host/turns/allowances.hpp"
#include "host/turns/time_limits.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

constexpr const char* stock_bot_reason = "The coordinator's choice";

std::string stand_in_words(std::optional<int> missed) {
  if (!missed) return "The bot no longer stands in for anyone.";
  if (missed == 0) return "The bot stands in for any player who misses a turn.";
  return fmt::format("The bot stands in for a player who has missed {}{}, and misses another.",
                     counted(*missed, "turn"), missed > 1 ? " in a row" : "");
}

/// Who can see a seat that goes to the bot or comes back, and what is left without a person.
std::string consequences_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                            const std::string& name, bool to_the_bot) {
  const bool taken = reader.is_taken({campaign.head.campaign.id, seat});
  std::string words;
  if (to_the_bot && taken) words = fmt::format("Whoever holds the seat of {} still sees its secrets. ", name);
  if (!to_the_bot && !taken) {
    words = fmt::format("The invitation to {} is on the desk, and whoever uses it sees the seat's secrets. ",
                        name);
  }
  if (!to_the_bot) return words;
  for (const std::string& battle : battles_with_deputy(*campaign.game, seat))
    words += fmt::format("{} needs another deputy, as the bot rules on no dispute. ", battle);
  return words;
}

/// Makes the change, and returns it in words.
Deed change_roster(store::Writer& writer, GameCache& cache, const Campaign& campaign,
                   const BotChange& change) {
  const std::string& id = campaign.head.campaign.id;
  Deed deed{.kind = "bots", .reason = change.reason.empty() ? stock_bot_reason : change.reason};
  const auto move_seats = [&](const std::vector<Seat>& seats, bool to_the_bot) {
    std::vector<std::string> names;
    std::string more;
    for (const Seat& seat : seats) {
      require_bot_for(*campaign.game, seat);
      if (store::bot_seats(writer, id).contains(seat) == to_the_bot) continue;
      store::release_bot(writer, id, seat);
      if (to_the_bot) store::seat_bot(writer, id, seat);
      names.push_back(seat_title(writer, cache, campaign, seat));
      more += consequences_of(writer, campaign, seat, names.back(), to_the_bot);
      deed.about.push_back(seat);
    }
    if (!names.empty())
      deed.text +=
          fmt::format("The bot {} plays {}. {}", to_the_bot ? "now" : "no longer", listed(names), more);
  };
  move_seats(change.give, true);
  move_seats(change.take_back, false);
  if (change.sets_stand_in && change.stand_in_after != store::stand_in_after(writer, id)) {
    require_bot_for(*campaign.game, campaign.game->seats().at(0));
    store::set_stand_in_after(writer, id, change.stand_in_after);
    deed.text += stand_in_words(change.stand_in_after) + " ";
  }
  if (!deed.text.empty()) deed.text.pop_back();
  return deed;
}

std::string under(const std::string& text, const std::string& more) {
  return text.empty() || text.ends_with('\n') || more.empty() ? text + more
                                                              : fmt::format("{}\n{}", text, more);
}

Campaign campaign_with_bot(Host& host, const Caller& caller) {
  require(caller, Access::seat);
  Campaign campaign = open_campaign(host, caller.campaign);
  campaign.require_turn(campaign.head.turn.name);
  require_bot_for(*campaign.game, caller.seat);
  return campaign;
}

}  // namespace

BotRoster bot_roster(Host& host, const Caller& caller) {
  require(caller, Access::member);
  BotRoster roster;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    const store::BotSeats bots = store::bot_seats(reader, caller.campaign);
    // A spectator is advised nothing, but only by a game that has a bot.
    roster = {.available = campaign.game->advice(spectator_seat).has_value(),
              .solo = store::is_solo_game(reader, caller.campaign),
              .stand_in_after = store::stand_in_after(reader, caller.campaign)};
    for (const Seat& seat : campaign.game->seats()) {
      if (bots.contains(seat)) roster.seats.push_back(seat);
      const std::size_t missed =
          roster.stand_in_after ? store::missed_turns(reader, caller.campaign, seat).size() : 0;
      if (missed > 0) roster.missed[seat] = static_cast<int>(missed);
    }
  });
  return roster;
}

Json roster_json(const BotRoster& roster) {
  return {{"available", roster.available},
          {"solo", roster.solo},
          {"seats", roster.seats},
          {"stand_in_after", roster.stand_in_after ? Json(*roster.stand_in_after) : Json()},
          {"missed", roster.missed}};
}

void change_bots(Host& host, const Caller& caller, const BotChange& change) {
  require(caller, Access::coordinator);
  if (const auto both = std::ranges::find_first_of(change.give, change.take_back);
      both != change.give.end()) {
    throw Refusal(Cause::impossible, fmt::format("{} is both given to the bot and taken back. Choose one.",
                                                 quoted_briefly(*both)));
  }
  host.store().write([&](store::Writer& writer) {
    const Time now = host.now();
    Campaign campaign = open_for_change(writer, host.cache(), caller.campaign, now);
    campaign.require_turn(campaign.head.turn.name);
    const Deed deed = change_roster(writer, host.cache(), campaign, change);
    if (deed.text.empty()) return;
    require_room_in_log(writer, caller.campaign, now);
    record_note(writer, campaign, deed, now);
    let_bots_play(writer, campaign, now);
  });
}

std::optional<int> missed_turns_in(std::string_view text) {
  if (text == "never") return std::nullopt;
  if (const auto missed = parse_number(text, 0, most_missed_turns)) return missed;
  throw Refusal(Cause::malformed,
                fmt::format("The bot stands in after 0 to {} missed turns, or \"never\". {} is neither.",
                            most_missed_turns, quoted_briefly(text)));
}

std::string draft_orders(Host& host, const Caller& caller, const std::string& so_far) {
  const Campaign campaign = campaign_with_bot(host, caller);
  check_size({.orders = so_far});
  const Game& game = *campaign.game;
  const Advice advice = advice_for(game, caller.seat);
  const bool blank = is_blank(so_far);
  if (!takes_sheets(game.prompts())) return blank ? sources_of(advice.at_once) : so_far;
  // What the bot would do at once is left out, or saving the draft would confirm a result unread.
  if (!advice.is_a_sheet) return so_far;
  if (blank) return advice.sheet();
  Receipt own = game.read(caller.seat, so_far);
  take_acts(own);
  if (own.no_orders) return so_far;
  return under(so_far, own.orders.empty()
                           ? advice.sheet()
                           : sources_of(what_is_left_open(game, caller.seat, own.orders, advice)));
}

Acknowledgement draft_onto_sheet(Host& host, const Caller& caller, const std::string& turn) {
  const Campaign campaign = campaign_with_bot(host, caller);
  campaign.require_turn(turn);
  Acknowledgement sheet = host.sheet(caller);
  const std::vector<Reading> more = what_is_left_open(*campaign.game, caller.seat, sheet.receipt.orders,
                                                      advice_for(*campaign.game, caller.seat));
  if (more.empty()) return sheet;
  return host.submit(caller, {.turn = turn,
                              .orders = sources_of(more),
                              .replaces = sheet.revision,
                              .amends = true,
                              .on_page = true});
}

}  // namespace cursus::host
