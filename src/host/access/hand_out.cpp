#include "host/access/hand_out.hpp"

#include "cursus/host/sessions.hpp"
#include "host/access/addresses.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {

std::string new_campaign_id() { return random_hex(16); }

Founded hand_out_seats(store::Writer& writer, const std::string& campaign, Time now) {
  make_address_key_if_missing(writer);
  Founded founded{.campaign = campaign};
  for (const store::Player& player : writer.people(campaign)) {
    const std::string token = new_key();
    writer.add_token(hash_of(token), {campaign, player.seat, player.partner}, now);
    if (player.partner > 0) {
      founded.partners.push_back({player.seat, player.name, player.address, token});
    } else {
      (player.seat == coordinator_seat ? founded.coordinator : founded.seats[player.seat]) = token;
    }
    if (!player.address.empty()) founded.reply_to[player.seat] = private_address_of(writer, campaign, player);
  }
  return founded;
}

}  // namespace cursus::host
