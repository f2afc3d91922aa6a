#include "cursus/host/inbox.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/restoring.hpp"
#include "cursus/host/sessions.hpp"
#include "host/access/addresses.hpp"
#include "host/access/players.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/inbox/handler.hpp"
#include "host/inbox/senders.hpp"

namespace cursus::host {
namespace {

constexpr int rows_at_a_glance = 10;
constexpr std::chrono::days days_on_the_desk{21};

/// One message on its way through one transaction.
class Sorting {
 public:
  Sorting(store::Writer& writer, Host& host, const Incoming& mail,
          const std::optional<store::Seated>& addressed, const std::optional<MailReading>& read)
      : writer_(writer),
        cache_(host.cache()),
        mail_(mail),
        read_(read),
        now_(host.now()),
        sender_(sender_of(writer, cache_, mail, addressed)) {
    const store::Seated& seat = sender_.seat;
    row_ = {.arrived_at = mail.arrived.value_or(now_),
            .sender = mail.from,
            .campaign = seat.campaign,
            .seat = seat.player.seat,
            .generation = seat.player.generation,
            .message_id = mail.message_id,
            .subject = mail.subject};
    if (!seat.campaign.empty()) row_.turn = head_of(writer, seat.campaign).turn.id;
    if (!seat.campaign.empty() && sender_.is != Sender::Is::replaced) row_.text = mail.text;
    // One message to two of a person's seats acts for each, but none is taken again for a newcomer.
    const auto turn =
        static_cast<std::int64_t>(mail.is_dated ? store::TurnId{} : row_.turn.value_or(store::TurnId{}));
    row_.fingerprint =
        hash_of(fmt::format("{}/{}/{}/{}", mail.fingerprint, seat.campaign, seat.player.seat, turn));
  }

  MailFate sort() { return keep(decide()); }

  /// After sort() has failed, and been undone.
  MailFate apologise() {
    if (mail_.automation.empty() && !row_.text.empty()) {
      post_note(
          writer_, open_campaign(writer_, cache_, row_.campaign), row_.seat,
          {.subject = "Your mail could not be dealt with",
           .paragraphs =
               {"A fault of this server kept your mail from being dealt with, and nothing in it was taken. "
                "Your coordinator can see that. Try again, or use the web pages."},
           .answers = Thread{mail_.message_id, mail_.subject}},
          now_);
    }
    return give_up();
  }

  MailFate give_up() { return keep({"failed", "A fault of this server kept it from being dealt with."}); }

 private:
  MailFate keep(const MailFate& verdict) {
    row_.fate = verdict.fate;
    row_.why = verdict.why;
    if (verdict.fate == "repeat") row_.text.clear();
    store::add_arrival(writer_, row_);
    return verdict;
  }

  MailFate decide() {
    using enum Sender::Is;
    if (store::has_arrived(writer_, row_.fingerprint)) return {"repeat", "It had been delivered before."};
    if (!mail_.automation.empty()) return note_automatic();
    if (sender_.is == stranger) return {"stranger", "It is from no player, and not to a private address."};
    if (sender_.is == replaced)
      return {"replaced", "It went to the private address of a player who has been replaced."};
    MailHandler handler(writer_, cache_, {row_.campaign, row_.seat}, mail_, read_, now_);
    row_.text = handler.read().text;
    if (sender_.is == ambiguous) return ask_which_seat(handler);
    const bool is_empty = handler.read().is_blank() || !mail_.fault.empty();
    if (sender_.is == other && is_empty)
      return {"stranger", "It is not from the player's address, and there was nothing in it to hold."};
    // An answer goes to the registered address alone, so a mail that changes nothing needs no proof.
    const bool is_sure = sender_.is == proven && !is_from_lost_time(writer_, mail_, now_);
    // A player who only ever mails holds the seat too, so its invitation must leave the desk.
    if (is_sure) writer_.take_seat({row_.campaign, row_.seat, sender_.seat.player.partner});
    if (is_sure || (sender_.is != other && (is_empty || handler.read().only_asks()))) return handler.run();
    if (const auto refused = handler.refuse_if_stale()) return *refused;
    return hold(handler);
  }

  MailFate note_automatic() {
    const auto& failure = mail_.failure;
    if (failure && note_bounce(writer_, {failure->notice, failure->recipient, failure->reason}, now_))
      return {"bounce", "It reports that a mail of ours did not arrive."};
    return {"automatic", fmt::format("A program sent it: it has {}.", mail_.automation)};
  }

  MailFate hold(MailHandler& handler) {
    const std::string code = new_key();
    row_.code = hash_of(code);
    row_.subject = handler.read().subject;
    if (mail_.answers && mail_.answers->campaign == row_.campaign &&
        TurnFinder(writer_, handler.campaign()).of_row(mail_.answers->turn))
      row_.turn = mail_.answers->turn;
    const bool is_other = sender_.is == Sender::Is::other;
    const bool is_lost = !is_other && is_from_lost_time(writer_, mail_, now_);
    const Campaign& campaign = handler.campaign();
    handler.answer(
        {.subject = "Please confirm a mail",
         .paragraphs =
             {is_lost ? why_held_after_restore(campaign.game->turn_title(campaign.head.turn.name))
              : is_other
                  ? fmt::format("A mail came to your private address from {}, which is not the address "
                                "that you play from.",
                                quoted_briefly(mail_.from))
                  : "A mail came in your name, but not to your private address, so anyone could have "
                    "sent it.",
              "It is held, and nothing in it counts until you confirm it. If it is not yours, do nothing. "
              "A reply to this mail goes to your private address, and needs no confirming." +
                  std::string(remark_on_photographs(mail_).empty()
                                  ? ""
                                  : " Its photographs are not held, so attach them again to a reply.")},
         .quoted = handler.read().text,
         .page = "confirm/" + code,
         .page_words = "To confirm it"});
    if (is_lost)
      return {"held",
              "It is newer than a backup that was restored, so the player has been asked to confirm it."};
    return {"held",
            is_other ? "It is not from the player's address, so the player has been asked to confirm it."
                     : "It did not come to the private address, so the player has been asked to confirm it."};
  }

  MailFate ask_which_seat(MailHandler& handler) {
    Note note{.subject = "Which seat is your mail for?",
              .paragraphs = {"You hold more than one seat, and your mail does not say which it is for, so "
                             "nothing in it was taken. "
                             "Send it again to that seat's private address:"}};
    for (const store::Seated& seat : sender_.choices) {
      note.paragraphs.push_back(fmt::format("{} in {}: {}", title_from_id(seat.player.seat),
                                            head_of(writer_, seat.campaign).campaign.name,
                                            private_address_of(writer_, seat.campaign, seat.player)));
    }
    handler.answer_writer(std::move(note));
    return {"refused", "Its sender holds several seats, and it does not say which it is for."};
  }

  store::Writer& writer_;
  GameCache& cache_;
  const Incoming& mail_;
  const std::optional<MailReading>& read_;
  Time now_;
  Sender sender_;
  store::Arrival row_;
};

std::optional<MailReading> read_ahead(Host& host, const Incoming& mail,
                                      const std::optional<store::Seated>& addressed) {
  std::optional<MailReading> read;
  try {
    host.store().read([&](const store::Reader& reader) {
      const Sender sender = sender_of(reader, host.cache(), mail, addressed);
      if (!mail.automation.empty() || sender.is == Sender::Is::stranger || sender.is == Sender::Is::replaced)
        return;
      read = read_mail(reader, host.cache(), open_campaign(reader, host.cache(), sender.seat.campaign),
                       sender.seat.player.seat, mail, host.now());
    });
  } catch (const std::exception&) {
    return std::nullopt;  // it fails again in the transaction, which records that
  }
  return read;
}

store::Arrival held_with_code(const store::Reader& reader, std::string_view code) {
  const auto row = store::held_arrival(reader, hash_of(code));
  const auto player = row ? player_at(reader, {row->campaign, row->seat}) : std::nullopt;
  if (player && player->generation == row->generation) return *row;
  throw Refusal(Cause::not_found,
                "This link has been used, or is not known here. It works once, and must be copied whole.");
}

/// A subject may hold orders, or tell to whom a letter went.
std::vector<store::Arrival> without_secrets(std::vector<store::Arrival> rows) {
  for (store::Arrival& row : rows) {
    row.text.clear();
    if (!row.campaign.empty()) row.subject.clear();
  }
  return rows;
}

}  // namespace

MailFate Inbox::take(const Incoming& mail, const std::function<void(store::Writer&)>& also) {
  const std::optional<store::Seated> addressed =
      host_.store().read([&](const store::Reader& reader) { return addressed_seat(reader, mail); });
  const std::optional<MailReading> read = read_ahead(host_, mail, addressed);
  MailFate verdict;
  std::string cause;
  const auto attempt = [&](const std::function<MailFate(store::Writer&)>& step) {
    host_.store().write([&](store::Writer& writer) {
      verdict = step(writer);
      if (also) also(writer);
    });
    verdict.cause = cause;
    return verdict;
  };
  // A broken campaign must not stop the queue, so each try does less than the last.
  for (const auto step : {&Sorting::sort, &Sorting::apologise, &Sorting::give_up}) {
    try {
      return attempt(
          [&](store::Writer& writer) { return (Sorting(writer, host_, mail, addressed, read).*step)(); });
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& error) {
      if (cause.empty()) cause = error.what();
    }
  }
  return attempt([&](store::Writer& writer) {
    return Sorting(writer, host_, {.arrived = mail.arrived}, {}, {}).give_up();
  });
}

HeldMail Inbox::held(std::string_view code) const {
  const store::Arrival row =
      host_.store().read([&](const store::Reader& reader) { return held_with_code(reader, code); });
  return {{row.campaign, row.seat}, row.sender, row.arrived_at, row.subject, row.text};
}

MailFate Inbox::confirm(std::string_view code) {
  Incoming mail;
  std::optional<MailReading> read;
  host_.store().read([&](const store::Reader& reader) {
    const store::Arrival row = held_with_code(reader, code);
    mail = {.from = row.sender,
            .subject = row.subject,
            .message_id = row.message_id,
            .answers = Incoming::Answered{row.campaign, row.turn.value()},
            .arrived = row.arrived_at,
            .text = row.text};
    read = read_mail(reader, host_.cache(), open_campaign(reader, host_.cache(), row.campaign), row.seat,
                     mail, host_.now());
  });
  MailFate verdict;
  host_.store().write([&](store::Writer& writer) {
    const store::Arrival row = held_with_code(writer, code);
    verdict = MailHandler(writer, host_.cache(), {row.campaign, row.seat}, mail, read, host_.now()).run();
    store::settle_arrival(writer, row.id, verdict.fate, verdict.why);
  });
  return verdict;
}

void Inbox::disown(std::string_view code) {
  host_.store().write([&](store::Writer& writer) {
    store::settle_arrival(writer, held_with_code(writer, code).id, "disowned", "The player threw it away.");
  });
}

std::vector<store::Arrival> Inbox::log(std::optional<std::int64_t> before, int most) const {
  std::vector<store::Arrival> rows = host_.store().read([&](const store::Reader& reader) {
    return store::arrivals_before(reader, before.value_or(std::numeric_limits<std::int64_t>::max()), most);
  });
  return without_secrets(std::move(rows));
}

std::vector<store::Arrival> Inbox::troubles(const Caller& caller) const {
  require(caller, Access::coordinator);
  std::vector<store::Arrival> rows = host_.store().read([&](const store::Reader& reader) {
    return store::troubled_arrivals(reader, caller.campaign, host_.now() - days_on_the_desk,
                                    rows_at_a_glance);
  });
  return without_secrets(std::move(rows));
}

std::vector<store::Arrival> Inbox::own_mail(const Caller& caller) const {
  require(caller, Access::actor);
  return host_.store().read(
      [&](const store::Reader& reader) { return store::arrivals_of_seat(reader, caller, rows_at_a_glance); });
}

std::string Inbox::private_address(const Caller& caller) const {
  require(caller, Access::actor);
  std::string address;
  host_.store().read([&](const store::Reader& reader) {
    const auto player = player_at(reader, caller);
    if (player && !player->address.empty()) address = private_address_of(reader, caller.campaign, *player);
  });
  return address;
}

}  // namespace cursus::host
