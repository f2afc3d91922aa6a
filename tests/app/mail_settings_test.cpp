#include <fstream>
#include <sstream>

#include "app/settings.hpp"
#include "support/refusals.hpp"

namespace cursus::app {
namespace {

using mail::Security;

mail::Settings mail_table(const std::string& keys) {
  return read_settings("[mail]\naddress = 'club@example.org'\n" + keys, "/etc/cursus/club.toml").mail;
}

TEST(MailSettings, AProviderFillsInItsServers) {
  const mail::Settings gmail = mail_table("provider = 'gmail'\npassword_file = 'secret'");
  EXPECT_EQ(gmail.imap->host, "imap.gmail.com");
  EXPECT_EQ(gmail.imap->port, 993);
  EXPECT_EQ(gmail.smtp->port, 465);
  EXPECT_EQ(gmail.smtp->user, "club@example.org");
  EXPECT_EQ(gmail.smtp->password.file, "/etc/cursus/secret");

  const mail::Settings microsoft =
      mail_table("provider = 'microsoft'\noauth = {client_id = 'c', tenant = 't'}");
  EXPECT_EQ(microsoft.smtp->port, 587);
  EXPECT_EQ(microsoft.smtp->security, Security::starttls);
  EXPECT_TRUE(microsoft.smtp->by_token);
  EXPECT_EQ(microsoft.oauth->authorize_url, "https://login.microsoftonline.com/t/oauth2/v2.0/authorize");
  EXPECT_EQ(microsoft.oauth->device_url, "");
}

TEST(MailSettings, AKeyThatIsWrittenWinsOverTheProvider) {
  const mail::Settings gmail =
      mail_table("provider = 'gmail'\npassword_env = 'P'\ntrusted_server = ''\nsmtp.port = 587");
  EXPECT_EQ(gmail.trusted_server, "");
  EXPECT_EQ(gmail.smtp->host, "smtp.gmail.com");
  EXPECT_EQ(gmail.smtp->security, Security::starttls);
  EXPECT_EQ(mail_table("provider = 'outlook'\noauth.client_id = 'c'\nsmtp.port = 465").smtp->security,
            Security::tls);
}

TEST(MailSettings, ARelayInClearGetsNoPassword) {
  const mail::Settings relay =
      mail_table("password_env = 'P'\nsmtp = {host = 'localhost', security = 'none'}");
  EXPECT_EQ(relay.smtp->port, 25);
  EXPECT_FALSE(relay.smtp->password.is_set());
  EXPECT_EQ(mail_table("smtp = {host = 'localhost', port = 25}").smtp->security, Security::starttls);
}

TEST(MailSettings, NameWhatIsWrongAndRepeatNoSecret) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"provider = 'gmial'", "Did you mean \"gmail\""},
      {"provider = 'gmail'", "needs password_file"},
      {"provider = 'outlook'\npassword_env = 'P'", "Microsoft takes no passwords"},
      {"password = 'hunter2'", "mail.password: secrets stay out"},
      {"smtp = {host = 'a', password = 'hunter2'}", "mail.smtp.password: secrets stay out"},
      {"oauth.client_secret = 'hunter2'", "client_secret_file"},
      {"smtp.host = 'smtp://me:hunter2@a:25'", "just the name"},
      {"smtp = {host = 'a', password_env = 'P', password_file = 'f'}", "not both"},
      {"smtp = {host = 'a', security = 'none', password_env = 'P'}", "never sent in clear"},
      {"imap = {host = 'a', security = 'none', password_env = 'P'}", "never sent in clear"},
      {"provider = 'gmail'\noauth = {client_id = 'c', token_url = 'http://a/'}", "https://"},
      {"provider = 'gmail'\nsmtp = 3", "mail.smtp"},
  };
  for (const auto& [keys, words] : faults) {
    const std::string& toml = keys;
    EXPECT_THAT([&] { mail_table(toml); },
                ::testing::ThrowsMessage<Refusal>(::testing::AllOf(
                    ::testing::HasSubstr(words), ::testing::Not(::testing::HasSubstr("hunter2")))));
  }
}

TEST(MailSettings, EveryExampleInTheManualIsRead) {
  std::ostringstream page;
  page << std::ifstream(CURSUS_SOURCE_DIR "/docs/host/mail-setup.md").rdbuf();
  const std::string text = page.str();
  const std::string fence = "```toml\n";
  int examples = 0;
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at), ++examples) {
    at += fence.size();
    EXPECT_TRUE(read_settings(text.substr(at, text.find("```", at) - at), "example").mail.smtp);
  }
  EXPECT_GE(examples, 5);
}

}  // namespace
}  // namespace cursus::app
