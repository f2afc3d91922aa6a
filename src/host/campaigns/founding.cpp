#include "cursus/host/host.hpp"
#include "cursus/host/upkeep.hpp"
#include "cursus/store/people.hpp"
#include "host/access/addresses.hpp"
#include "host/access/hand_out.hpp"
#include "host/bots/seats.hpp"
#include "host/bots/solo.hpp"
#include "host/calendar/turns.hpp"
#include "host/outbox/notices.hpp"
#include "host/proof/format.hpp"
#include "host/turns/journal.hpp"

namespace cursus::host {
namespace {

Json start_input(const store::CampaignFacts& campaign, const Setup& setup) {
  return {{"rules", campaign.rules},   {"pack", campaign.pack},    {"seeded", campaign.seed.has_value()},
          {"preset", setup.preset},    {"options", setup.options}, {"without", setup.without},
          {"position", setup.position}};
}

void seat_players(store::Writer& writer, const std::string& campaign, const Draft& draft) {
  std::vector<Seat> seats = draft.start.game->seats();
  seats.emplace_back(coordinator_seat);
  for (const Seat& seat : seats) {
    const auto given = [&](const std::map<Seat, std::string>& by_seat) {
      return by_seat.contains(seat) ? by_seat.at(seat) : "";
    };
    writer.add_player(
        campaign,
        {.seat = seat, .address = given(draft.asked.players), .name = given(draft.asked.player_names)});
  }
  for (const store::Player& partner : draft.asked.partners) store::add_partner(writer, campaign, partner);
}

}  // namespace

Founded Host::found(const Draft& draft) {
  Founded founded;
  store_.write([&](store::Writer& writer) {
    require_room_for_campaign(writer);
    const Time now = clock_();
    Campaign campaign{.head = {.campaign = {.id = new_campaign_id(),
                                            .name = draft.asked.name,
                                            .rules = draft.rules,
                                            .pack = proof::hash_of_pack(draft.asked.pack),
                                            .seed = draft.asked.seed},
                               .turn = {.hidden_secret = draft.hidden_secret}}};
    const store::CampaignFacts& facts = campaign.head.campaign;
    writer.add_pack(facts.pack, draft.asked.pack);
    writer.add_campaign(facts);
    open_turn(writer, campaign.head, draft.start.game->turn());
    record(writer, campaign,
           {.kind = entry_kind::start,
            .input = start_input(facts, draft.asked.setup),
            .now = now,
            .events = draft.start.events,
            .after = draft.start.game->clone()});
    seat_players(writer, facts.id, draft);
    founded = hand_out_seats(writer, facts.id, now);
    if (!draft.digest.empty()) set_digest(writer, facts.id, draft.digest);
    start_calendar(writer, campaign, draft.calendar, now);
    if (draft.asked.solo) admit_solo_game(writer, *cache_, facts.id, draft.asked.visitor, now);
    // First, so that no news of the bots comes before the welcome.
    for (const auto& [seat, address] : founded.reply_to) post_invitation(writer, campaign, seat, now);
    seat_bots(writer, campaign, draft.asked.bots, now);
  });
  return founded;
}

void Host::use_mailbox(const std::string& address) {
  check_address(address);
  store_.write([&](store::Writer& writer) { set_mailbox(writer, address); });
}

}  // namespace cursus::host
