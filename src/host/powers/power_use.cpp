#include "host/powers/power_use.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"
#include "host/access/players.hpp"
#include "host/turns/allowances.hpp"
#include "host/turns/time_limits.hpp"

namespace cursus::host {

store::Player PowerUse::player(std::string_view seat) const {
  require_faction(campaign.game->seats(), seat);
  return player_at(writer, {id(), Seat(seat)}).value();
}

store::Player PowerUse::coordinator() const {
  return player_at(writer, {id(), Seat(coordinator_seat)}).value();
}

std::vector<store::Player> PowerUse::people(const Seat& seat) const {
  if (seat != coordinator_seat) require_faction(campaign.game->seats(), seat);
  return people_at(writer, {id(), seat});
}

store::Player PowerUse::person(const Seat& seat, const std::string& who) const {
  std::vector<store::Player> meant = people(seat);
  std::erase_if(meant, [&](const store::Player& one) {
    return !who.empty() && who != fmt::format("#{}", one.partner) && !is_same_address(one.address, who) &&
           text::folded(one.name) != text::folded(who);
  });
  if (meant.size() == 1) return meant.front();
  throw Refusal(Cause::impossible,
                meant.empty()
                    ? fmt::format("Nobody at {} is known as {}.", place(seat), quoted_briefly(who))
                    : fmt::format("Several people share {}. Say which one, by their address, as \"person\".",
                                  place(seat)));
}

std::string PowerUse::place(const Seat& seat) const {
  return seat == coordinator_seat ? "the desk" : "the seat of " + title(seat);
}

Change PowerUse::proclaim(std::string kind, std::string text, std::vector<Seat> about) const {
  return change_for(writer, campaign, {std::move(kind), std::move(text), reason, std::move(about)}, now);
}

void PowerUse::enter(const Change& change) {
  record(writer, campaign, change);
  done.logged = change.events.front().text;
}

void PowerUse::note(std::string kind, std::string text, std::vector<Seat> about) {
  enter(proclaim(std::move(kind), std::move(text), std::move(about)));
}

Done use_power(Host& host, const Caller& caller, const Warrant& warrant, Needs needs,
               const std::function<void(PowerUse&)>& work) {
  require(caller, Access::coordinator);
  require_reason(warrant.reason);
  Done done;
  host.store().write([&](store::Writer& writer) {
    PowerUse power{.writer = writer, .cache = host.cache(), .now = host.now(), .reason = warrant.reason};
    Campaign& campaign = power.campaign;
    if (needs == Needs::play) {
      campaign = open_for_change(writer, host.cache(), caller.campaign, power.now);
      campaign.require_turn(warrant.turn.value_or(campaign.head.turn.name));
    } else {
      campaign = open_campaign(writer, host.cache(), caller.campaign);
    }
    require_room_in_log(writer, caller.campaign, power.now);
    work(power);
    done = std::move(power.done);
    done.turn = campaign.head.turn.name;
    done.attempt = campaign.head.turn.attempt;
  });
  return done;
}

}  // namespace cursus::host
