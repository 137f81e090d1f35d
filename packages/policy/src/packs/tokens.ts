/** A credential that its vendor marks with a prefix: the rule's name, what it is, the prefixes, what follows. */
export type TokenFormat = readonly [name: string, what: string, prefixes: string, body: RegExp];

/** Every repeat has an upper bound, which keeps a scan linear. */
// biome-ignore format: one format a line
export const TOKEN_FORMATS: readonly TokenFormat[] = [
  // Cloud and infrastructure
  ['aws-access-key', 'an AWS access key ID', 'AKIA ASIA ABIA ACCA', /[A-Z0-9]{16}/],
  ['aws-bedrock-key', 'an Amazon Bedrock API key', 'ABSK', /QmVkcm9ja0FQSUtleS[A-Za-z0-9+/]{60,300}/],
  ['google-api-key', 'a Google API key', 'AIza', /[\w-]{35}/],
  ['google-oauth-secret', 'a Google OAuth client secret', 'GOCSPX-', /[\w-]{28}/],
  ['google-oauth-token', 'a Google OAuth access token', 'ya29.', /[\w.-]{60,2048}/],
  ['alibaba-access-key', 'an Alibaba Cloud access key ID', 'LTAI', /[A-Za-z0-9]{20}/],
  ['digitalocean-token', 'a DigitalOcean token', 'dop_v1_ doo_v1_ dor_v1_', /[a-f0-9]{64}/],
  ['databricks-token', 'a Databricks token', 'dapi', /[a-f0-9]{32}/],
  ['vault-token', 'a HashiCorp Vault token', 'hvs. hvb.', /(?:[\w-]{90,500}|[A-Za-z0-9]{24})/],
  ['doppler-token', 'a Doppler token', 'dp.pt. dp.sa. dp.ct.', /[A-Za-z0-9]{40,44}/],
  ['1password-token', 'a 1Password service account token', 'ops_eyJ', /[\w+/-]{200,2048}/],
  ['supabase-key', 'a Supabase secret key', 'sbp_ sb_secret_', /(?:[a-f0-9]{40}|[\w-]{22}_[\w-]{8})/],
  ['planetscale-token', 'a PlanetScale credential', 'pscale_tkn_ pscale_pw_ pscale_oauth_', /[\w-]{32,64}/],
  ['tailscale-key', 'a Tailscale key', 'tskey-auth- tskey-api- tskey-client-', /\w{8,24}-\w{24,64}/],
  ['grafana-token', 'a Grafana token', 'glsa_ glc_', /(?:[A-Za-z0-9]{32}_[a-f0-9]{8}|eyJ[A-Za-z0-9+/]{32,400})/],
  ['sentry-token', 'a Sentry token', 'sntryu_ sntrys_', /(?:[a-f0-9]{64}|eyJ[\w+/=]{60,400})/],
  // Source hosts and trackers
  ['github-token', 'a GitHub token', 'ghp_ gho_ ghu_ ghs_ ghr_', /[A-Za-z0-9]{36,251}/],
  ['github-token', 'a GitHub token', 'github_pat_', /\w{82}/],
  ['gitlab-token', 'a GitLab token', 'glpat- gldt- glrt- glptt- gloas- glagent-', /[\w-]{20,300}/],
  ['atlassian-token', 'an Atlassian or Bitbucket token', 'ATATT3 ATCTT3', /[\w=-]{150,250}/],
  ['linear-key', 'a Linear API key', 'lin_api_', /[A-Za-z0-9]{40}/],
  ['notion-token', 'a Notion token', 'ntn_', /[A-Za-z0-9]{46}/],
  // Model providers
  ['anthropic-key', 'an Anthropic API key', 'sk-ant-', /[a-z]{3,5}\d\d-[\w-]{40,200}/],
  ['openai-key', 'an OpenAI API key', 'sk-proj- sk-svcacct- sk-admin-', /[\w-]{40,250}/],
  ['openai-key', 'an OpenAI API key', 'sk-', /[A-Za-z0-9]{48}/],
  ['openrouter-key', 'an OpenRouter API key', 'sk-or-v1-', /[a-f0-9]{64}/],
  ['huggingface-token', 'a Hugging Face token', 'hf_', /(?!(?:[A-Z]?[a-z]{2,34}(?![a-z])){1,17}\b)[A-Za-z0-9]{34}/],
  ['groq-key', 'a Groq API key', 'gsk_', /[A-Za-z0-9]{52}/],
  ['xai-key', 'an xAI API key', 'xai-', /[A-Za-z0-9]{80}/],
  ['replicate-token', 'a Replicate token', 'r8_', /[A-Za-z0-9]{37}/],
  ['perplexity-key', 'a Perplexity API key', 'pplx-', /[A-Za-z0-9]{48}/],
  // Payments
  ['stripe-key', 'a Stripe secret key', 'sk_live_ rk_live_ sk_test_ rk_test_', /[A-Za-z0-9]{24,247}/],
  ['stripe-webhook-secret', 'a webhook signing secret', 'whsec_', /[A-Za-z0-9+/]{32,64}/],
  ['square-token', 'a Square credential', 'sq0atp- sq0csp-', /(?:[\w-]{43}|[\w-]{22})/],
  ['shopify-token', 'a Shopify token', 'shpat_ shpca_ shppa_ shpss_', /[a-fA-F0-9]{32}/],
  ['braintree-token', 'a Braintree access token', 'access_token$production$', /[a-z0-9]{16}\$[a-f0-9]{32}/],
  // Chat and mail
  ['slack-token', 'a Slack token', 'xoxb- xoxp- xoxa- xoxr- xoxs- xoxe-', /(?:\d{1,14}-){1,4}[A-Za-z0-9]{20,200}/],
  ['slack-token', 'a Slack token', 'xapp-', /\d-[A-Z0-9]{9,13}-\d{10,14}-[a-z0-9]{64}/],
  ['slack-webhook', 'a Slack webhook address', 'hooks.slack.com/services/', /T[A-Z0-9]{8,12}\/B[A-Z0-9]{8,12}\/[A-Za-z0-9]{24}/],
  ['discord-webhook', 'a Discord webhook address', 'discord.com/api/webhooks/ discordapp.com/api/webhooks/', /\d{17,20}\/[\w-]{60,80}/],
  ['sendgrid-key', 'a SendGrid API key', 'SG.', /[\w-]{22}\.[\w-]{43}/],
  // Package registries
  ['npm-token', 'an npm token', 'npm_', /[A-Za-z0-9]{36}/],
  ['pypi-token', 'a PyPI token', 'pypi-AgE', /[\w-]{60,1000}/],
  ['rubygems-key', 'a RubyGems API key', 'rubygems_', /[a-f0-9]{48}/],
  ['nuget-key', 'a NuGet API key', 'oy2', /[a-z0-9]{43}/],
  ['docker-token', 'a Docker Hub token', 'dckr_pat_ dckr_oat_', /[\w-]{27,32}/],
  // Keys
  ['age-key', 'an age secret key', 'AGE-SECRET-KEY-1', /[A-Z0-9]{58}/],
];
