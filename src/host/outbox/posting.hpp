#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "cursus/host/dispatch.hpp"
#include "host/campaigns/campaign.hpp"

// What posting a notice and opening it share.
namespace cursus::host {

/// Those in a seat who have an address, or for the spectators the club's list.
std::vector<store::Player> addressees(const store::Reader& reader, const std::string& campaign,
                                      const Seat& seat);
/// The one of them, or for a farewell of the former players, that a notice is for. Nothing if there is none
/// now.
std::optional<store::Player> addressee(const store::Reader& reader, const store::Notice& notice);
/// What stands for an address in the outbox.
std::string recipient_hash(std::string_view address);

/// A notice of the campaign as it stands, due at once.
store::Notice new_notice(const Campaign& campaign, const store::Player& player, std::string_view kind,
                         Time now);
/// With the detail "link", the token of the link that it will carry starts to work. `cause` is the seat whose
/// doing it tells of, if it counts against that seat's mails an hour.
void post(store::Writer& writer, store::Notice notice, Json detail, std::string_view cause = "");
/// It is derived, so that a mail reads the same each time, and only its hash is stored.
std::string link_token(const store::Reader& reader, const store::Notice& notice);

/// The ids of the open battles whose sheets the seat may read.
std::vector<std::string> battles_of(const Game& game, std::string_view seat);
/// A sheet for each of those.
void post_battle_sheets(store::Writer& writer, const Campaign& campaign, const store::Player& player,
                        Time now, std::string_view cause);
/// The ids of what is asked of the seat.
std::vector<std::string> prompts_of(const Game& game, std::string_view seat);
/// Notes that the seat knows all that has happened, and all that is asked of it.
void mark_told(store::Writer& writer, const Campaign& campaign, const Seat& seat);

Json note_json(const Note& note);
Note note_in(const Json& detail);
Json answer_json(const Acknowledgement& answer);
Acknowledgement answer_in(const Json& detail);

/// Whether sending it now would mislead, or reach the wrong person.
bool is_stale(const store::Reader& reader, GameCache& cache, const store::Notice& notice);
Dispatch open_notice(const store::Reader& reader, GameCache& cache, const store::Notice& notice);

}  // namespace cursus::host
