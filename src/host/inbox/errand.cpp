#include "host/inbox/errand.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "host/calendar/lodging.hpp"
#include "host/inbox/cancelling.hpp"
#include "host/inbox/signature.hpp"
#include "host/inbox/subject.hpp"
#include "host/orders.hpp"
#include "host/time_limits.hpp"
#include "host/waiting.hpp"

namespace cursus::host {
namespace {

constexpr const char* sheet_unchanged = "Your orders are as they were.";

std::vector<std::string> help_for(const Seat& seat, bool is_sealed) {
  const std::string requests =
      R"(Write "status" to learn what is due, "send my link" for a link to the web pages, or "help" for this mail.)";
  if (seat == coordinator_seat) {
    return {
        "Reply to any mail of this campaign to rule on a battle, in the same words as on the web pages.",
        R"(To write to every faction, make the subject "Announcement". To write to some, make it "Letter to" and their names.)",
        requests};
  }
  const std::string letters =
      R"(To write to other players, make the subject "Letter to" and their factions, or "Letter to all". A letter is never read as orders.)";
  if (!is_sealed) {
    return {
        "Reply to this turn's mail in plain sentences, above the quoted text. What you write acts at once, "
        "and you get a receipt that shows how it was read.",
        letters, requests};
  }
  return {
      ("Reply to this turn's mail with your orders in plain sentences, above the quoted text. You get a "
       "receipt that shows how each was read."),
      R"(A mail amends your sheet. An order for a force replaces that force's earlier one, and orders of another kind, such as builds, replace the earlier ones of that kind. "Cancel Army-1's order" takes one back, and "Cancel all orders" clears the sheet.)",
      "Results of battles, confirmations and choices are sent in the same way, and act at once.",
      R"(For a later turn, put "Orders for", the turn's name and a colon on a line above them.)",
      letters,
      requests};
}

bool gives_orders(const Receipt& receipt) {
  return !receipt.orders.empty() || !receipt.problems.empty() || receipt.no_orders || receipt.cancels_all;
}

}  // namespace

Errand::Errand(store::Writer& writer, Shelf& shelf, const Caller& seat, const Incoming& mail, Time now)
    : writer_(writer),
      shelf_(shelf),
      seat_(seat.seat),
      mail_(mail),
      now_(now),
      campaign_(open_for_change(writer, shelf, seat.campaign, now)),
      parties_(writer, shelf, campaign_),
      turns_(writer, campaign_),
      subject_(subject_meant(writer, campaign_, parties_, seat_, mail)),
      text_(mail.text),
      contents_(sorted(text_)) {
  // Some programs put only a footer in the HTML, and others only an apology in the text.
  if (mail.plain_text.empty() || asks_for_a_change(contents_)) return;
  Contents plain = sorted(mail.plain_text);
  if (!asks_for_a_change(plain) && (contents_.requests.any() || !plain.requests.any())) return;
  text_ = mail.plain_text;
  contents_ = std::move(plain);
}

Contents Errand::sorted(const std::string& text) const {
  return contents_of(topic_of(campaign_, subject_), text, parties_, turns_, seat_);
}

bool Errand::asks_for_a_change(const Contents& contents) const {
  return !contents.letters.empty() || !contents.later.empty() ||
         gives_orders(campaign_.game->read(seat_, contents.orders));
}

bool Errand::reads_as_orders(const std::string& text) const {
  return !text.empty() && text.size() <= max_text_bytes && !campaign_.game->read(seat_, text).orders.empty();
}

bool Errand::is_blank() const { return text_.empty() && !contents_.requests.any(); }

bool Errand::only_asks() const { return contents_.requests.any() && !asks_for_a_change(contents_); }

std::vector<std::string> Errand::remarks() const {
  std::vector<std::string> all = mail_.remarks;
  if (reads_as_orders(mail_.aside)) {
    all.emplace_back(
        R"(An order stood in your signature (below "--"), ran on from a quoted line, or stood by an angle mark like those around our own lines, so it was not taken. If you meant it, send it again at the top of a mail, with no mark before it.)");
  }
  if (!reads_as_orders(contents_.orders) && reads_as_orders(subject_))
    all.emplace_back("A subject is not read as an order. Write it in the mail itself.");
  return all;
}

void Errand::answer(Note note) {
  note.answers = Thread{mail_.message_id, mail_.subject};
  post_note(writer_, campaign_, seat_, note, now_);
  answered_ = true;
}

void Errand::refuse(const std::string& fate, const std::string& why, Note note) {
  verdict_ = {fate, why};
  answer(std::move(note));
}

MailFate Errand::run() {
  if (!mail_.fault.empty()) {
    refuse("unreadable", mail_.fault,
           {.subject = "Your mail could not be read",
            .paragraphs = {"Your mail could not be read. " + mail_.fault,
                           "Nothing in it was taken, so please send it again."}});
    return verdict_;
  }
  if (is_blank()) {
    say_nothing_was_found();
    return verdict_;
  }
  for (const Contents::Letter& letter : contents_.letters) pass_on(letter);
  for (const auto& [turn, text] : contents_.later) lodge(turn, text);
  if (!contents_.orders.empty() && !only_asks()) take_orders();
  grant_requests();
  if (!answered_) say_nothing_was_found();
  return verdict_;
}

void Errand::take_orders() {
  using enum NamedTurn::When;
  const NamedTurn turn = turn_meant(campaign_, turns_, subject_, mail_);
  const std::string present_title = campaign_.game->turn_title(campaign_.head.turn.name);
  if (campaign_.game->over()) {
    refuse("late", "The campaign is over.",
           {.subject = "The campaign is over",
            .paragraphs = {"The campaign is over, so your mail was not applied."}});
  } else if (turn.when == later) {
    lodge(turn.name, contents_.orders);
  } else if (turn.when != present) {
    refuse_as_late(fmt::format("It is about {}, {}, and the turn being played is {}.",
                               turn.when == past ? turn.title : "another turn",
                               turn.when == past ? "which is over" : "for which no orders can be sent now",
                               present_title));
  } else if (mail_.arrived && *mail_.arrived < store::opening_time(writer_, campaign_.head)) {
    refuse_as_late(
        fmt::format("It arrived before {} opened, so it was written for an earlier turn.", present_title));
  } else {
    amend();
  }
}

void Errand::refuse_as_late(const std::string& why) {
  // A greeting above a letter is not worth an answer of its own.
  if (answered_ && !reads_as_orders(contents_.orders)) return;
  refuse("late", why,
         {.subject = "Your orders were not applied",
          .paragraphs = {"Your mail was not applied. " + why,
                         "If you mean it for the turn being played, reply to this mail and write it again. "
                         "This is what you sent:"},
          .quoted = contents_.orders});
}

void Errand::amend() {
  const std::vector<std::string> notes = remarks();
  std::string text = with_courtesies_apart(contents_.orders);
  text = without_addresses(*campaign_.game, seat_, text);
  text = without_signature(*campaign_.game, seat_, text);
  take_out_stale_answers(text);
  std::optional<Acknowledgement> receipt = amend_within(writer_, campaign_, seat_, text, now_);
  if (!receipt) return;
  for (Problem& problem : receipt->receipt.problems) explain_cancelling(problem);
  for (const std::string& remark : notes) receipt->receipt.warnings.push_back({.message = remark});
  post_receipt(writer_, campaign_, seat_, *receipt, Thread{mail_.message_id, mail_.subject}, now_);
  answered_ = true;
}

/// They cannot be checked, or compared with others, until their turn opens. So a mail replaces what was
/// lodged.
void Errand::lodge(const std::string& turn, const std::string& text) {
  const std::string title = campaign_.game->turn_title(turn);
  const Receipt receipt = campaign_.game->read(seat_, text);
  if (!gives_orders(receipt)) return;
  const bool withdraws = receipt.cancels_all && receipt.orders.empty() && receipt.problems.empty();
  const auto earlier = lodged_text(writer_, campaign_, seat_, turn);
  try {
    require({campaign_.head.campaign.id, seat_}, Access::seat);
    lodge_within(writer_, campaign_, seat_, turn, withdraws ? "" : text, now_);
  } catch (const Refusal& refusal) {
    return refuse("refused", "Its orders could not be lodged.",
                  {.subject = "Your orders were not lodged", .paragraphs = {refusal.what()}, .quoted = text});
  }
  if (withdraws)
    return answer({.subject = "Your lodged orders are withdrawn",
                   .paragraphs = {fmt::format("Nothing is lodged for {} now.", title)}});
  answer({.subject = "Your orders are lodged",
          .paragraphs = {fmt::format("These orders are lodged for {}{}. They are read when that turn opens, "
                                     "and you get a receipt then. "
                                     "They are not orders for this turn.",
                                     title, earlier ? ", in the place of those that you lodged before" : "")},
          .quoted = text});
}

void Errand::pass_on(const Contents::Letter& letter) {
  Note note{.subject = "Your letter is sent", .quoted = letter.text};
  try {
    // A guess would either show orders to a rival or carry out a proposal.
    if (letter.may_be_orders && reads_as_orders(letter.text)) {
      throw Refusal(
          Cause::impossible,
          "It is not clear whether all of it is a letter or some of it is your orders, so none of it "
          R"(was taken as either. Send the letter by itself, with the subject "Letter to" and its readers.)");
    }
    const store::Letter sent =
        send_letter(writer_, campaign_, parties_,
                    {.writer = seat_, .readers = letter.to, .sent_at = now_, .text = letter.text});
    note.paragraphs = {fmt::format("This went to {}.",
                                   sent.to_all ? "every faction" : listed(parties_.names_of(sent.readers)))};
    if (reads_as_orders(letter.text))
      note.paragraphs.emplace_back(
          "A letter is never read as orders. If you meant any of it as an order, send that again in a reply "
          "to this mail.");
    note.paragraphs.insert(note.paragraphs.end(), mail_.remarks.begin(), mail_.remarks.end());
  } catch (const Refusal& refusal) {
    note.subject = "Your letter was not sent";
    note.paragraphs = {fmt::format("Your letter was not sent. {}", refusal.what())};
  }
  answer(std::move(note));
}

void Errand::grant_requests() {
  const Requests& asked = contents_.requests;
  if (!asked.any()) return;
  Note note{.subject = asked.help     ? "How to play by mail"
                       : asked.status ? "Where you stand"
                                      : "Your way in",
            .with_link = asked.link,
            .with_status = asked.status};
  if (asked.help) note.paragraphs = help_for(seat_, takes_sheets(campaign_.game->prompts()));
  if (asked.link) note.paragraphs.emplace_back("Here is a new personal link.");
  answer(std::move(note));
}

void Errand::say_nothing_was_found() {
  Note note{.subject = "No orders were found in your mail", .with_status = true};
  if (!text_.empty()) {
    note.paragraphs = {fmt::format(
        R"(No order was found in your mail. {} Write "help" to learn what a mail can do. This is what was read:)",
        sheet_unchanged)};
    note.quoted = text_;
  } else if (mail_.has_quote) {
    note.paragraphs = {
        fmt::format("Your mail was empty but for quoted or forwarded text, which is never read as orders. {} "
                    "Write above the quotation.",
                    sheet_unchanged)};
  } else {
    note.paragraphs = {fmt::format("Your mail was empty. {}", sheet_unchanged)};
  }
  const std::vector<std::string> notes = remarks();
  note.paragraphs.insert(note.paragraphs.begin() + (text_.empty() ? 1 : 0), notes.begin(), notes.end());
  refuse("empty", text_.empty() ? "Nothing was typed in it." : "No order was found in it.", std::move(note));
}

}  // namespace cursus::host
