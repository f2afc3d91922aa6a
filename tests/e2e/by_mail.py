"""A campaign whose server has real mail servers, and players who answer its mail."""

import email.utils
from email.message import EmailMessage

from harness import FACTIONS, CursusTest
from mail_servers import PostTown, eventually


def address_of(faction):
    return f"{faction}@players.example"


def text_of(mail):
    return mail.get_body(["plain"]).get_content()


def reply(mail, text):
    """As a mail program would write it: to Reply-To, above the quoted mail."""
    answer = EmailMessage()
    answer["From"] = mail["To"]
    answer["To"] = mail["Reply-To"]
    answer["Subject"] = "Re: " + mail["Subject"].removeprefix("Re: ")
    answer["Date"] = email.utils.formatdate()
    answer["Message-ID"] = email.utils.make_msgid(domain="players.example")
    answer["In-Reply-To"] = mail["Message-ID"]
    quoted = "".join(f"> {line}\n" for line in text_of(mail).splitlines())
    answer.set_content(f"{text}\n\nOn {mail['Date']}, {mail['From']} wrote:\n{quoted}")
    return answer


class MailTest(CursusTest):
    def setUp(self):
        super().setUp()
        self.town = self.enterContext(PostTown())
        self.smtp, self.imap = self.town.smtp, self.town.imap
        self.settings = self.town.settings()

    def found(self, *flags, players=FACTIONS, **more):
        """Returns once each player has an invitation."""
        seats = [f"--player={faction}={address_of(faction)}" for faction in players]
        self.game = self.new(*seats, *flags, seed=250, **more)
        self.invitations = {faction: self.smtp.await_mail(address_of(faction)) for faction in players}

    def orders(self, faction, text):
        return reply(self.invitations[faction], text)

    def send(self, faction, text="Army-1 holds.", **how):
        sent = self.orders(faction, text)
        self.imap.deliver(sent, **how)
        return sent

    def answers_to(self, sent):
        return [mail for _, mail in list(self.smtp.received) if mail["In-Reply-To"] == sent["Message-ID"]]

    def receipt(self, sent):
        return text_of(eventually(lambda: self.answers_to(sent), "a receipt")[0])

    def results(self, faction, turn):
        """The mail that opens `turn`."""

        def found():
            return [mail for mail in self.smtp.mail_for(address_of(faction), f"({turn})") if "Results" in mail["Subject"]]

        return eventually(found, f"{faction}'s results")[0]

    def revision(self, faction):
        return self.game.get(faction, "/orders")["revision"]

    def desk(self):
        """What the coordinator's mail card is made from."""
        return str(self.game.get("coordinator", "/mail"))

    def await_desk(self, words, shown=True):
        eventually(lambda: (words in self.desk()) == shown, f"{words!r} on the desk")
