#include "host/access/hand_out.hpp"

#include "cursus/host/sessions.hpp"
#include "host/access/addresses.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {

std::string new_campaign_id() { return random_hex(16); }

Founded hand_out_seats(store::Writer& writer, const std::string& campaign, Time now) {
  make_address_key_if_missing(writer);
  Founded founded{.campaign = campaign};
  for (const store::Player& player : writer.players(campaign)) {
    std::string& token = player.seat == coordinator_seat ? founded.coordinator : founded.seats[player.seat];
    token = new_key();
    writer.add_token(hash_of(token), {.campaign = campaign, .seat = player.seat}, now);
    if (!player.address.empty()) founded.reply_to[player.seat] = private_address_of(writer, campaign, player);
  }
  return founded;
}

}  // namespace cursus::host
