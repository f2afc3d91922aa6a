#include "host/inbox/handler.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/calendar.hpp"
#include "host/access/players.hpp"
#include "host/calendar/lodging.hpp"
#include "host/inbox/passing_on.hpp"
#include "host/sheets/writing.hpp"
#include "host/stories/petitions.hpp"
#include "host/turns/time_limits.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

constexpr const char* sheet_unchanged = "Your orders are as they were.";

std::vector<std::string> help_for(const Seat& seat, const Game& game) {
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
  if (!takes_sheets(game.prompts())) {
    return {
        "Reply to this turn's mail in plain sentences, above the quoted text. What you write acts at once, "
        "and you get a receipt that shows how it was read.",
        letters, requests};
  }
  return {
      ("Reply to this turn's mail with your orders in plain sentences, above the quoted text. You get a "
       "receipt that shows how each was read."),
      "A mail amends your sheet. " + std::string(game.language().order_words().how_to_amend),
      "Results of battles, confirmations and choices are sent in the same way, and act at once.",
      R"(For a later turn, put "Orders for", the turn's name and a colon on a line above them.)",
      letters,
      R"(To write a battle up, put "Story of", its place and a colon above your paragraphs, and attach any photographs.)",
      requests};
}

}  // namespace

MailHandler::MailHandler(store::Writer& writer, GameCache& cache, const Caller& seat, const Incoming& mail,
                         const std::optional<MailReading>& read, Time now)
    : writer_(writer),
      cache_(cache),
      seat_(seat.seat),
      mail_(mail),
      now_(now),
      campaign_(open_for_change(writer, cache, seat.campaign, now)),
      parties_(writer, cache, campaign_),
      read_(read && read->moment == moment_of(writer, campaign_, seat_)
                ? *read
                : read_mail(writer, cache, campaign_, seat_, mail, now)),
      thread_{.message_id = mail.message_id, .subject = mail.subject} {
  for (const store::Player& person : people_at(writer, seat)) {
    if (is_same_address(person.address, mail.from)) thread_.partner = person.partner;
  }
}

void MailHandler::answer_writer(Note note) {
  note.partner = thread_.partner;
  answer(std::move(note));
}

void MailHandler::answer(Note note) {
  note.answers = thread_;
  post_note(writer_, campaign_, seat_, note, now_);
  answered_ = true;
}

void MailHandler::refuse(const std::string& fate, const std::string& why, Note note) {
  verdict_ = {fate, why};
  answer(std::move(note));
}

MailFate MailHandler::run() {
  if (!mail_.fault.empty()) {
    refuse("unreadable", mail_.fault,
           {.subject = "Your mail could not be read",
            .paragraphs = {"Your mail could not be read. " + mail_.fault,
                           "Nothing in it was taken, so please send it again."}});
    return verdict_;
  }
  if (read_.is_blank()) {
    say_nothing_was_found();
    return verdict_;
  }
  keep_stories();
  for (const Contents::Letter& letter : read_.contents.letters) pass_on(letter);
  for (const Lodgement& lodgement : read_.lodgements) lodge(lodgement);
  if (!read_.contents.orders.empty() && !read_.only_asks()) take_orders();
  grant_requests();
  if (!answered_) say_nothing_was_found();
  if (const std::string remark = remark_on_photographs(mail_); !remarked_ && !remark.empty())
    answer_writer({.subject = "Your picture was not kept", .paragraphs = {remark}});
  return verdict_;
}

void MailHandler::keep_stories() {
  const Caller author{campaign_.head.campaign.id, seat_, thread_.partner.value_or(0)};
  const std::vector<SentPhotograph> none;
  for (const MailedStory& story : read_.stories) {
    StoryAnswer kept =
        keep_story(writer_, cache_, campaign_, author, story, remarked_ ? none : mail_.photographs, now_);
    if (!remarked_)
      kept.note.paragraphs.insert(kept.note.paragraphs.begin() + 1, read_.remarks.begin(),
                                  read_.remarks.end());
    remarked_ = true;
    if (!kept.is_taken && read_.contents.orders.empty())
      verdict_ = {"refused", "Its story could not be kept."};
    answer(std::move(kept.note));
  }
}

void MailHandler::take_orders() {
  using enum NamedTurn::When;
  const NamedTurn& turn = read_.turn;
  const std::string present_title = campaign_.game->turn_title(campaign_.head.turn.name);
  // Nor is a greeting above a story worth an answer of its own.
  if (!read_.stories.empty() && !read_.has_orders && campaign_.game->over()) return;
  if (campaign_.game->over()) {
    refuse("late", "The campaign is over.",
           {.subject = "The campaign is over",
            .paragraphs = {"The campaign is over, so your mail was not applied."}});
  } else if (turn.when == later) {
    return;  // they are lodged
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

void MailHandler::refuse_as_late(const std::string& why) {
  // A greeting above a letter is not worth an answer of its own.
  if (answered_ && !read_.has_orders) return;
  refuse("late", why,
         {.subject = "Your orders were not applied",
          .paragraphs = {"Your mail was not applied. " + why,
                         "If you mean it for the turn being played, reply to this mail and write it again. "
                         "This is what you sent:"},
          .quoted = read_.contents.orders});
}

void MailHandler::refuse_stale_answers() {
  const StaleAnswers& stale = read_.stale.value();
  refuse("late", stale.why,
         {.subject = "Your answer was not applied",
          .paragraphs = {"Your answer was not applied. " + stale.why,
                         "Below is how things stand now. If you still mean it, reply to this mail and write "
                         "it again. This is what was left out:"},
          .quoted = stale.left_out,
          .with_status = true});
}

std::optional<MailFate> MailHandler::refuse_if_stale() {
  if (!read_.stale) return std::nullopt;
  refuse_stale_answers();
  if (!read_.stories.empty() || !read_.contents.letters.empty() || !read_.lodgements.empty() ||
      !read_.edit.lodgements.empty() || !read_.edit.alone.orders.empty()) {
    answer({.subject = "Your mail was not applied",
            .paragraphs =
                {"The rest of your mail was not applied either. Reply to this mail and write it again:"},
            .quoted = read_.text});
  }
  return verdict_;
}

void MailHandler::amend() {
  if (read_.stale) refuse_stale_answers();
  if (!read_.edit.says_anything()) return;
  Plan plan;
  try {
    plan = plan_edit(*campaign_.game, seat_, sheet_of(writer_, campaign_, seat_), read_.edit);
  } catch (const Refusal& refusal) {
    return refuse("refused", "Its orders were too long.",
                  {.subject = "Your orders were not applied", .paragraphs = {refusal.what()}});
  }
  Acknowledgement receipt = carry_out(writer_, campaign_, seat_, std::move(plan), now_);
  note_petitions(writer_, {campaign_.head.campaign.id, seat_, thread_.partner.value_or(0)}, receipt.events);
  for (const std::string& remark : read_.remarks) receipt.receipt.warnings.push_back({.message = remark});
  if (const std::string offer = offer_to_pass_on(); !offer.empty() && !receipt.receipt.problems.empty())
    receipt.receipt.warnings.push_back({.message = offer});
  post_receipt(writer_, campaign_, seat_, receipt, thread_, now_);
  answered_ = true;
  remarked_ = true;
}

void MailHandler::lodge(const Lodgement& lodgement) {
  try {
    require({campaign_.head.campaign.id, seat_}, Access::seat);
    lodge_within(writer_, campaign_, seat_, lodgement, now_);
  } catch (const Refusal& refusal) {
    return refuse(
        "refused", "Its orders could not be lodged.",
        {.subject = "Your orders were not lodged", .paragraphs = {refusal.what()}, .quoted = lodgement.sent});
  }
  const Lodging& whole = lodgement.whole;
  Note note{.subject = whole.text.empty() ? "Your lodged orders are withdrawn" : "Your orders are lodged",
            .paragraphs = lodging_in_words(whole),
            .quoted = whole.text};
  if (lodgement.is_late) note.paragraphs.emplace(note.paragraphs.begin(), later_mail_stands);
  if (const int problems = static_cast<int>(whole.advice.problems.size()); problems > 0)
    note.subject += ", with " + counted(problems, "problem");
  answer(std::move(note));
}

void MailHandler::pass_on(const Contents::Letter& letter) {
  Note note{.subject = "Your letter is sent", .quoted = letter.text};
  try {
    // A guess would either show orders to a rival or carry out a proposal.
    if (letter.may_be_orders && letter.reads_as_orders) {
      throw Refusal(
          Cause::impossible,
          "It is not clear whether all of it is a letter or some of it is your orders, so none of it "
          R"(was taken as either. Send the letter by itself, with the subject "Letter to" and its readers.)");
    }
    const store::Letter sent =
        send_letter(writer_, campaign_, parties_,
                    {.writer = seat_, .readers = letter.to, .sent_at = now_, .text = letter.text},
                    thread_.partner.value_or(0));
    note.paragraphs = {fmt::format("This went to {}.",
                                   sent.to_all ? "every faction" : listed(parties_.names_of(sent.readers)))};
    if (letter.reads_as_orders)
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

void MailHandler::grant_requests() {
  const Requests& asked = read_.contents.requests;
  if (!asked.any()) return;
  Note note{.subject = asked.help     ? "How to play by mail"
                       : asked.status ? "Where you stand"
                                      : "Your way in",
            .with_link = asked.link,
            .with_status = asked.status,
            .with_examples = asked.help && !asked.status};
  if (asked.help) note.paragraphs = help_for(seat_, *campaign_.game);
  if (asked.link) note.paragraphs.emplace_back("Here is a new personal link.");
  answer_writer(std::move(note));
}

std::string MailHandler::offer_to_pass_on() const {
  return may_be_for_a_person(*campaign_.game, seat_, read_.text)
             ? how_to_pass_on(writer_, campaign_, parties_, seat_)
             : "";
}

void MailHandler::say_nothing_was_found() {
  Note note{.subject = no_orders_found, .with_status = true, .partner = thread_.partner};
  if (!read_.text.empty()) {
    note.paragraphs = {fmt::format(
        R"(No order was found in your mail. {} Write "help" to learn what a mail can do. This is what was read:)",
        sheet_unchanged)};
    note.quoted = read_.text;
    if (std::string offer = offer_to_pass_on(); !offer.empty())
      note.paragraphs.insert(note.paragraphs.begin(), std::move(offer));
  } else if (mail_.has_quote) {
    note.paragraphs = {
        fmt::format("Your mail was empty but for quoted or forwarded text, which is never read as orders. {} "
                    "Write above the quotation.",
                    sheet_unchanged)};
  } else {
    note.paragraphs = {fmt::format("Your mail was empty. {}", sheet_unchanged)};
  }
  const std::vector<std::string>& notes = read_.remarks;
  remarked_ = true;
  note.paragraphs.insert(note.paragraphs.begin() + (read_.text.empty() ? 1 : 0), notes.begin(), notes.end());
  refuse("empty", read_.text.empty() ? "Nothing was typed in it." : "No order was found in it.",
         std::move(note));
}

}  // namespace cursus::host
