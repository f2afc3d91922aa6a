#include "host/powers/wielding.hpp"

#include "host/allowances.hpp"
#include "host/players.hpp"
#include "host/time_limits.hpp"

namespace cursus::host {

store::Player Wielding::player(std::string_view seat) const {
  require_faction(campaign.game->seats(), seat);
  return player_at(writer, {id(), Seat(seat)}).value();
}

store::Player Wielding::coordinator() const {
  return player_at(writer, {id(), Seat(coordinator_seat)}).value();
}

Change Wielding::proclaim(std::string kind, std::string text, std::vector<Seat> about) const {
  return change_for(writer, campaign, {std::move(kind), std::move(text), reason, std::move(about)}, now);
}

void Wielding::enter(const Change& change) {
  record(writer, campaign, change);
  done.logged = change.events.front().text;
}

void Wielding::note(std::string kind, std::string text, std::vector<Seat> about) {
  enter(proclaim(std::move(kind), std::move(text), std::move(about)));
}

Done wield(Host& host, const Caller& caller, const Warrant& warrant, Needs needs,
           const std::function<void(Wielding&)>& work) {
  require(caller, Access::coordinator);
  require_reason(warrant.reason);
  Done done;
  host.store().write([&](store::Writer& writer) {
    Wielding wielding{.writer = writer, .shelf = host.shelf(), .now = host.now(), .reason = warrant.reason};
    Campaign& campaign = wielding.campaign;
    if (needs == Needs::play) {
      campaign = open_for_change(writer, host.shelf(), caller.campaign, wielding.now);
      campaign.require_turn(warrant.turn.value_or(campaign.head.turn.name));
    } else {
      campaign = open_campaign(writer, host.shelf(), caller.campaign);
    }
    require_room_in_log(writer, caller.campaign, wielding.now);
    work(wielding);
    done = std::move(wielding.done);
    done.turn = campaign.head.turn.name;
    done.attempt = campaign.head.turn.attempt;
  });
  return done;
}

}  // namespace cursus::host
