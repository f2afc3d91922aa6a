#include "host/inbox/senders.hpp"

#include <algorithm>
#include <tuple>

#include "cursus/host/senders.hpp"
#include "cursus/store/people.hpp"
#include "cursus/text/addresses.hpp"
#include "host/access/addresses.hpp"
#include "host/access/players.hpp"
#include "host/campaigns/campaign.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/inbox/words.hpp"

namespace cursus::host {
namespace {

/// What follows the last "+" of a private address. The mailbox around it may have changed since.
std::string tag_in(std::string_view address) {
  const std::string_view name = address.substr(0, address.rfind('@'));
  const std::size_t plus = name.rfind('+');
  return plus == std::string_view::npos ? "" : std::string(name.substr(plus + 1));
}

std::string tag_of(const Secret& key, const store::Seated& seat) {
  return tag_in(reply_address(key, "@", seat.campaign, seat.player));
}

/// The index knows only one spelling of an address, and an international one has several.
std::vector<store::Seated> seats_played_from(const store::Reader& reader, const std::string& address) {
  const std::string folded = text::folded_address(address);
  if (folded.find("xn--") == std::string::npos &&
      std::ranges::all_of(folded, [](unsigned char byte) { return byte < 0x80; }))
    return store::seats_with_address(reader, folded);
  std::vector<store::Seated> seats;
  store::find_seat(reader, [&](const store::Seated& seat) {
    if (text::folded_address(seat.player.address) == folded) seats.push_back(seat);
    return false;
  });
  std::ranges::sort(seats, {},
                    [](const store::Seated& seat) { return std::tie(seat.campaign, seat.player.seat); });
  return seats;
}

/// Keeps those that pass the test, unless none does.
template <class Test>
void prefer(std::vector<store::Seated>& seats, const Test& test) {
  if (seats.size() > 1 && std::ranges::any_of(seats, test)) std::erase_if(seats, std::not_fn(test));
}

/// Of the seats that one person holds, those that a mail may be for.
void narrow(const store::Reader& reader, GameCache& cache, const Incoming& mail,
            std::vector<store::Seated>& seats) {
  const Words subject = words_in(mail.subject);
  const auto is_named = [&](std::string_view name) {
    return find_phrase(subject, words_in(name)) != subject.end();
  };
  const auto name_of = [&](const store::Seated& seat) {
    return head_of(reader, seat.campaign).campaign.name;
  };
  prefer(seats, [&](const store::Seated& seat) {
    return mail.subject.find('[' + name_of(seat) + ']') != std::string::npos;
  });
  prefer(seats, [&](const store::Seated& seat) { return is_named(name_of(seat)); });
  prefer(seats,
         [&](const store::Seated& seat) { return mail.answers && mail.answers->campaign == seat.campaign; });
  prefer(seats, [&](const store::Seated& seat) {
    return !open_campaign(reader, cache, seat.campaign).game->over();
  });
  // "Letter to Blue" names a faction that is not its writer's.
  if (!is_named("letter"))
    prefer(seats, [&](const store::Seated& seat) { return is_named(seat.player.seat); });
  const bool announces = is_named("announcement") && !is_named("announcement from");
  if (std::ranges::count(seats, seats.front().campaign, &store::Seated::campaign) == std::ssize(seats))
    prefer(seats,
           [&](const store::Seated& seat) { return (seat.player.seat == coordinator_seat) == announces; });
}

/// Of a mail to a private address, which all in a seat share.
Sender sender_to(const store::Reader& reader, const Incoming& mail, const store::Seated& addressed) {
  using enum Sender::Is;
  const std::string& campaign = addressed.campaign;
  const store::Player& seat = addressed.player;
  std::vector<store::Player> people = people_at(reader, {campaign, seat.seat});
  std::erase_if(people, [](const store::Player& person) { return person.address.empty(); });
  const bool is_current = !people.empty() && people.front().generation == seat.generation;
  const auto wrote = [&](const store::Player& person) { return is_same_address(person.address, mail.from); };
  if (const auto writer = std::ranges::find_if(people, wrote); writer != people.end())
    return {is_current || mail.is_vouched_for ? proven : unproven, {campaign, *writer}};
  const bool has_left =
      std::ranges::any_of(store::former_players(reader, campaign), [&](const store::Player& former) {
        return former.seat == seat.seat && former.generation == seat.generation && wrote(former);
      });
  return is_current && !has_left ? Sender{other, {campaign, people.front()}} : Sender{replaced, addressed};
}

}  // namespace

std::optional<store::Seated> addressed_seat(const store::Reader& reader, const Incoming& mail) {
  const Secret key = address_key(reader).value_or(Secret{});
  const std::size_t tag_size = tag_of(key, {}).size();
  std::vector<std::string> tags;
  for (const std::string& recipient : mail.recipients) {
    if (std::string tag = tag_in(recipient); tag.size() == tag_size) tags.push_back(std::move(tag));
  }
  if (tags.empty()) return std::nullopt;
  const std::vector<store::Seated> own = seats_played_from(reader, mail.from);
  for (const std::string& tag : tags) {
    for (const store::Seated& seat : own) {
      if (tag_of(key, seat) == tag) return seat;
    }
  }
  std::optional<store::Seated> found;
  store::find_seat(reader, [&](store::Seated seat) {
    for (; seat.player.generation > 0 && !found; --seat.player.generation) {
      if (std::ranges::count(tags, tag_of(key, seat)) > 0) found = seat;
    }
    return found.has_value();
  });
  return found;
}

Sender sender_of(const store::Reader& reader, GameCache& cache, const Incoming& mail,
                 const std::optional<store::Seated>& addressed) {
  using enum Sender::Is;
  if (addressed) return sender_to(reader, mail, *addressed);
  std::vector<store::Seated> seats = seats_played_from(reader, mail.from);
  if (seats.empty()) return {};
  narrow(reader, cache, mail, seats);
  if (seats.size() > 1) return {ambiguous, seats.front(), seats};
  return {mail.is_vouched_for ? proven : unproven, seats.front()};
}

Addressing addressing_of(Host& host, const Incoming& mail) {
  Addressing addressing = Addressing::by_a_stranger;
  host.store().read([&](const store::Reader& reader) {
    if (addressed_seat(reader, mail)) {
      addressing = Addressing::to_a_seat;
    } else if (!seats_played_from(reader, mail.from).empty()) {
      addressing = Addressing::by_a_player;
    }
  });
  return addressing;
}

}  // namespace cursus::host
