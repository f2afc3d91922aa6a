#include "host/powers/power_use.hpp"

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
