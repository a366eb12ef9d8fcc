AWSTemplateFormatVersion: "2010-09-09"
Description: Lambda Arcade's site and front door. It belongs in us-east-1, as CloudFront requires.

Parameters:
  Stage:
    Type: String
    AllowedPattern: "[a-z][a-z0-9]{0,15}"
  ApiHost:
    Type: String
  ApiPath:
    Type: String
  SocketHost:
    Type: String
  OriginSecret:
    Type: String
    NoEcho: true
  Domain:
    Type: String
    Default: ""
  HostedZone:
    Type: String
    Default: ""
  OwnCertificate:
    Description: For a Domain with no HostedZone, the ARN of its certificate
    Type: String
    Default: ""
  Waf:
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"

Conditions:
  WithDomain: !Not [!Equals [!Ref Domain, ""]]
  WithZone: !Not [!Equals [!Ref HostedZone, ""]]
  WithWaf: !Equals [!Ref Waf, "true"]

Resources:
  SiteBucket:
    Type: AWS::S3::Bucket
    Properties:
      OwnershipControls:
        Rules: [{ ObjectOwnership: BucketOwnerEnforced }]
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
  SiteBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref SiteBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: cloudfront.amazonaws.com }
            # ListBucket makes a missing file a 404 and not a 403. No path reaches a listing,
            # because the router turns / into /index.html.
            Action: ["s3:GetObject", "s3:ListBucket"]
            Resource: [!GetAtt SiteBucket.Arn, !Sub "${SiteBucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}
  SiteAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub lambda-arcade-${Stage}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # Custom error pages would do this for pages, but would also turn the API's errors into HTML.
  Router:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub lambda-arcade-${Stage}
      AutoPublish: true
      FunctionConfig:
        Comment: Pages are the app, or a preview for a crawler; the API is told who is calling
        Runtime: cloudfront-js-2.0
      FunctionCode: !Sub |
        import cf from 'cloudfront';
        // The local front door reads these patterns.
        var CRAWLER = /^(?!Mozilla\/).*bot|^WhatsApp|^Viber|\(compatible;|facebookexternalhit|preview|snippet|Mastodon|Iframely|Synapse|Google-PageRenderer/i;
        var UNFURLS = /^(\/[\w-]+){2,3}$/;
        // The hall and each game's front page are previewed only for chats, and not for search engines.
        var CHAT = /^WhatsApp|^Viber|facebookexternalhit|(Slack|Twitter|Discord|Telegram|LinkedIn)bot|SkypeUriPreview|Mastodon|Iframely|Synapse/i;
        var FRONT = /^\/[\w-]*$/;
        var IMAGE = /^\/api\/arcade\/logo\//;
        function handler(event) {
          var request = event.request;
          var agent = request.headers["user-agent"];
          if (/^\/(module_c\/)?api\//.test(request.uri)) {
            // This replaces any header of that name which the viewer sent.
            request.headers["x-arcade-viewer"] = { value: event.viewer.ip };
            // API Gateway sends bytes only if the first type accepted is binary, which a browser's is not.
            if (IMAGE.test(request.uri)) request.headers["accept"] = { value: "image/png" };
          } else if (request.uri === "/ws") {
            // A WebSocket API answers only at its stage's own path.
            request.uri = "${ApiPath}";
          } else if (agent && CRAWLER.test(agent.value) && UNFURLS.test(request.uri) && !request.querystring.app) {
            // A chat runs no scripts, so it gets the link's own tags. A new path alone would not
            // change the origin. It is the cache's key, so no player is given this reply.
            cf.selectRequestOriginById("api");
            request.uri = "/api/unfurl" + request.uri;
          } else if (agent && CHAT.test(agent.value) && FRONT.test(request.uri) && !request.querystring.app) {
            cf.selectRequestOriginById("api");
            request.uri = "/api/unfurl/" + (request.uri.slice(1) || "-") + "/-";
          } else if (!/\.[^\/.]+$/.test(request.uri)) {
            request.uri = "/index.html";
          }
          return request;
        }

  # The local front door reads these, and sends the same.
  SecurityHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub lambda-arcade-${Stage}
        SecurityHeadersConfig:
          StrictTransportSecurity: { AccessControlMaxAgeSec: 31536000, Override: true }
          ContentTypeOptions: { Override: true }
          FrameOptions: { FrameOption: DENY, Override: true }
          ReferrerPolicy: { ReferrerPolicy: strict-origin-when-cross-origin, Override: true }
          ContentSecurityPolicy:
            # The logo brings a stricter one of its own. Nothing else has any.
            Override: false
            # 'self' covers the WebSocket on the same host.
            # Google's script adds a style element for its button, hence inline styles.
            ContentSecurityPolicy: >-
              default-src 'none';
              script-src 'self' https://accounts.google.com/gsi/client;
              style-src 'self' 'unsafe-inline' https://accounts.google.com/gsi/style;
              connect-src 'self' https://accounts.google.com/gsi/;
              frame-src https://accounts.google.com/gsi/;
              img-src 'self'; font-src 'self'; manifest-src 'self'; worker-src 'self';
              base-uri 'none'; form-action 'self'; frame-ancestors 'none'
        CustomHeadersConfig:
          Items:
            - { Header: Cross-Origin-Opener-Policy, Value: same-origin-allow-popups, Override: true }

  # With a minimum and a default of 0, a reply is kept only if it says so, and a no-store reply is
  # not shared even between requests that arrive together. API Gateway has gzip, and no Brotli.
  ReplyCaching:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub lambda-arcade-${Stage}-replies
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 86400
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          CookiesConfig: { CookieBehavior: none }
          HeadersConfig: { HeaderBehavior: none }
          QueryStringsConfig: { QueryStringBehavior: all }
  # No made-up parameter gets past the hall's copy. The reply to `fresh` is no-store.
  HallCaching:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub lambda-arcade-${Stage}-hall
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 3600
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          CookiesConfig: { CookieBehavior: none }
          HeadersConfig: { HeaderBehavior: none }
          QueryStringsConfig: { QueryStringBehavior: whitelist, QueryStrings: [fresh] }

  Certificate:
    Type: AWS::CertificateManager::Certificate
    Condition: WithZone
    Properties:
      DomainName: !Ref Domain
      ValidationMethod: DNS
      DomainValidationOptions: [{ DomainName: !Ref Domain, HostedZoneId: !Ref HostedZone }]

  Firewall:
    Type: AWS::WAFv2::WebACL
    Condition: WithWaf
    Properties:
      Scope: CLOUDFRONT
      DefaultAction: { Allow: {} }
      VisibilityConfig: { CloudWatchMetricsEnabled: true, MetricName: !Sub "lambda-arcade-${Stage}", SampledRequestsEnabled: false }
      Rules:
        - Name: floods
          Priority: 0
          Action: { Block: {} }
          # In five minutes, which leaves room for a class of 40 behind one address.
          Statement: { RateBasedStatement: { AggregateKeyType: IP, Limit: 20000 } }
          VisibilityConfig: { CloudWatchMetricsEnabled: true, MetricName: floods, SampledRequestsEnabled: false }
        - Name: common
          Priority: 1
          OverrideAction: { None: {} }
          Statement:
            ManagedRuleGroupStatement:
              VendorName: AWS
              Name: AWSManagedRulesCommonRuleSet
              # An input log runs to 512 KB, and it, like a password, may hold any characters.
              RuleActionOverrides:
                - { Name: SizeRestrictions_BODY, ActionToUse: { Count: {} } }
                - { Name: CrossSiteScripting_BODY, ActionToUse: { Count: {} } }
                - { Name: GenericLFI_BODY, ActionToUse: { Count: {} } }
                - { Name: GenericRFI_BODY, ActionToUse: { Count: {} } }
          VisibilityConfig: { CloudWatchMetricsEnabled: true, MetricName: common, SampledRequestsEnabled: false }

  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Sub lambda-arcade-${Stage}
        HttpVersion: http2and3
        IPV6Enabled: true
        Aliases: !If [WithDomain, [!Ref Domain], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - WithDomain
          - AcmCertificateArn: !If [WithZone, !Ref Certificate, !Ref OwnCertificate]
            SslSupportMethod: sni-only
            MinimumProtocolVersion: TLSv1.2_2021
          - { CloudFrontDefaultCertificate: true }
        WebACLId: !If [WithWaf, !GetAtt Firewall.Arn, !Ref AWS::NoValue]
        Origins:
          - Id: site
            DomainName: !GetAtt SiteBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt SiteAccess.Id
            S3OriginConfig: { OriginAccessIdentity: "" }
          - Id: api
            DomainName: !Ref ApiHost
            OriginPath: !Ref ApiPath
            OriginCustomHeaders: [{ HeaderName: x-arcade-origin, HeaderValue: !Ref OriginSecret }]
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2] }
          - Id: sockets
            DomainName: !Ref SocketHost
            OriginCustomHeaders: [{ HeaderName: x-arcade-origin, HeaderValue: !Ref OriginSecret }]
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2] }
        DefaultCacheBehavior:
          TargetOriginId: site
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized, which obeys Cache-Control
          ResponseHeadersPolicyId: !Ref SecurityHeaders
          FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
        # CloudFront would keep these errors for 10 s, whatever their Cache-Control.
        CustomErrorResponses:
          - { ErrorCode: 404, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 414, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 500, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 501, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 502, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 503, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 504, ErrorCachingMinTTL: 0 }
        # The first match wins. The routes that have `cache_seconds` come before the rest of the API.
        CacheBehaviors:
          - PathPattern: /api/hall
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref HallCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /api/arcade*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /api/houses
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /api/openapi.json
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /api/dungeon/preview
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /api/unfurl/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /api/*/replays/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /module_c/api/replays/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /module_c/api/words
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ReplyCaching
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /module_c/api/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]
          - PathPattern: /ws
            TargetOriginId: sockets
            ViewerProtocolPolicy: redirect-to-https
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
            FunctionAssociations: [{ EventType: viewer-request, FunctionARN: !GetAtt Router.FunctionARN }]

  Records:
    Type: AWS::Route53::RecordSetGroup
    Condition: WithZone
    Properties:
      HostedZoneId: !Ref HostedZone
      RecordSets:
        # Z2FDTNDATAQYW2 is the zone of every CloudFront distribution.
        - { Name: !Ref Domain, Type: A, AliasTarget: { HostedZoneId: Z2FDTNDATAQYW2, DNSName: !GetAtt Distribution.DomainName } }
        - { Name: !Ref Domain, Type: AAAA, AliasTarget: { HostedZoneId: Z2FDTNDATAQYW2, DNSName: !GetAtt Distribution.DomainName } }

Outputs:
  SiteBucket: { Value: !Ref SiteBucket }
  DistributionName: { Value: !GetAtt Distribution.DomainName }
  Origin:
    Value: !If [WithDomain, !Sub "https://${Domain}", !Sub "https://${Distribution.DomainName}"]
