# The experiments. schemas/config.yaml validates this file, and docs/workflow.md explains it.
# A data file is a name under `downloads`, or the path of a file of your own.

scale: demo # ./run SCALE overrides this
only: "" # systems to run, with commas between; all if empty
work: work # large intermediate files
results: results
parsed: "" # a folder of parsed .conllu files, for the systems that take only forms from them
rated_sentences: 100 # of each system, on the sheets for a human evaluation

scales:
  paper:
    note: The paper's sizes and the author's settings. docs/adapt.md lists the deviations.
    seeds: [1] # each further seed trains every system again
    threads: 8
    gpu: true
    examples: false
    treebanks: &treebanks
      ewt:
        train: ud-ewt-r2.3/en_ewt-ud-train.conllu
        splits:
          dev: &ewt-dev
            input: sr20/inputs/en_ewt-ud-dev.conllu
            reference: ud-ewt-r2.3/en_ewt-ud-dev.conllu
          test:
            input: sr20/inputs/en_ewt-ud-test.conllu
            reference: ud-ewt-r2.3/en_ewt-ud-test.conllu
          dev-no-lin: {<<: *ewt-dev, condition: no-lin}
          dev-no-xpos: {<<: *ewt-dev, condition: no-xpos}
          dev-foreign-xpos: {<<: *ewt-dev, condition: foreign-xpos}
          dev-no-feats: {<<: *ewt-dev, condition: no-feats}
          dev-new-subtypes: {<<: *ewt-dev, condition: new-subtypes}
          dev-r2.16: {reference: ud-ewt-r2.16/en_ewt-ud-dev.conllu, words: true}
          dev-pud:
            input: sr20/inputs/en_pud-ud-test.conllu
            reference: ud-other/en_pud-ud-test.conllu
      sequoia:
        train: ud-other/fr_sequoia-ud-train.conllu
        splits:
          dev:
            input: sr20/inputs/fr_sequoia-ud-dev.conllu
            reference: ud-other/fr_sequoia-ud-dev.conllu
      korean-gsd:
        train: ud-other/ko_gsd-ud-train.conllu
        splits:
          dev:
            input: sr20/inputs/ko_gsd-ud-dev.conllu
            reference: ud-other/ko_gsd-ud-dev.conllu
    augmentation: &augmentation
      treebank: ewt
      corpora:
        cnn: &cnn
          sources: [{file: text/cnn_stories.tgz, format: cnn}]
          sentences: null # all
        wikitext: &wikitext
          sources: [{file: text/wikitext-103-raw-v1.zip, format: wikitext}]
          sentences: null
      filter: {min_tokens: 5, max_tokens: 50, known_share: 0.8}
      shards: 90
      parser:
        package: null # or a published Stanza package, such as ewt
        # Flags for Stanza's trainers, over its defaults.
        pos: {max_steps: 10000}
        lemma: {num_epoch: 20}
        depparse: {max_steps: 20000}
    systems:
      adapt-closed: &adapt
        kind: adapt
        note: EWT r2.3 train alone, for the form dictionary too.
        treebank: ewt
        splits: [dev, test]
        forms: {min_count: 2, min_share: 0.01}
        linearizations: {treebank: 33}
        limits: {source: 150, target: 100}
        beam: 50
        training: &adapt-training
          shape: {layers: 2, hidden: 900, embedding: 300, dropout: 0.3, embedding_range: 0.1}
          vocabulary_min_count: 10
          batch_sentences: 64
          learning_rate: 0.001
          steps: 12500
          decay_start: 11000
          decay_every: 750
          evaluate_every: 2000
          dev_beam: 5
      adapt-closed-as-published: &as-published
        kind: variant
        note: adapt-closed, decoding with forms from parsed text too, as the author's did. Not closed.
        base: adapt-closed
        treebank: ewt
        splits: [dev, test]
        parsed_shards: 90
        forms: {min_count: 2, min_share: 0.01}
        beam: 50
      adapt-closed-retrained:
        <<: *adapt
        note: Trained and decoded with forms from parsed text too, as the author's was. Not closed.
        parsed_shards: 90
        linearizations: {treebank: 33, parsed: 0} # The parsed text gives forms alone.
      adapt-38-epochs:
        <<: *adapt
        note: adapt-closed for the paper's 38 epochs, where the author's settings make 64.
        training: {<<: *adapt-training, steps: 7434, decay_start: 5934}
      adapt-38-epochs-as-published:
        <<: *as-published
        note: adapt-38-epochs, decoding with forms from parsed text too. Not closed.
        base: adapt-38-epochs
      adapt-open:
        <<: *adapt
        note: EWT and all the parsed text.
        parsed_shards: 90
        linearizations: {treebank: 60, parsed: 8}
        training:
          <<: *adapt-training
          steps: 550000
          decay_start: 480000
          decay_every: 33000
          evaluate_every: 10000
      tree-closed: &tree-closed
        kind: tree
        note: EWT r2.3 train alone. Eight ordering networks, where unparser train has four.
        treebank: ewt
        training: {members: 8}
        splits: &every-split
          - dev
          - test
          - dev-no-lin
          - dev-no-xpos
          - dev-foreign-xpos
          - dev-no-feats
          - dev-new-subtypes
          - dev-r2.16
          - dev-pud
      tree-french: &tree-french
        kind: tree
        note: French Sequoia, with the defaults. The checkpoint is chosen on the same dev set.
        treebank: sequoia
        splits: [dev]
      tree-korean: &tree-korean
        kind: tree
        note: Korean GSD, with the defaults. The checkpoint is chosen on the same dev set.
        treebank: korean-gsd
        splits: [dev]
      tree-open: &tree-open
        kind: tree
        note: EWT train in releases 2.3 and 2.16, and all the parsed text.
        treebank: ewt
        splits: [dev, test]
        other_releases: [ud-ewt-r2.16/en_ewt-ud-train.conllu]
        parsed_shards: 90
        training: &tree-open-training
          members: 1
          width: 192
          layers: 4
          dropout: 0.05
          steps: 150000
          batch_words: 1200
          learning_rate: 0.0015
          weight_decay: 0.1
          treebank_share: 0.02
          final_share: 0.003
      tree-rerank: &tree-rerank
        kind: rerank
        note: tree-open rescored by SmolLM2-1.7B, which may have seen EWT's web text.
        base: tree-open
        language_model: HuggingFaceTB/SmolLM2-1.7B
        treebank: ewt
        splits: [dev, test]
      bundled: &bundled
        kind: bundled
        note: The model in the package; see its card.
        treebank: ewt
        splits: *every-split
    amounts: []
    ablations:
      baseline: adapt-closed
      by_default: false # or only with the target `ablations`
      beam: 50
    similarity: &similarity
      sets:
        - {part: train, name: MSRpar, pairs: sts/2012/train/STS.input.MSRpar.txt, gold: sts/2012/train/STS.gs.MSRpar.txt}
        - {part: train, name: MSRvid, pairs: sts/2012/train/STS.input.MSRvid.txt, gold: sts/2012/train/STS.gs.MSRvid.txt}
        - {part: train, name: SMTeuroparl, pairs: sts/2012/train/STS.input.SMTeuroparl.txt, gold: sts/2012/train/STS.gs.SMTeuroparl.txt}
        - {part: dev, name: MSRpar, pairs: sts/2012/test/STS.input.MSRpar.txt, gold: sts/2012/test/STS.gs.MSRpar.txt}
        - {part: dev, name: MSRvid, pairs: sts/2012/test/STS.input.MSRvid.txt, gold: sts/2012/test/STS.gs.MSRvid.txt}
        - {part: dev, name: SMTeuroparl, pairs: sts/2012/test/STS.input.SMTeuroparl.txt, gold: sts/2012/test/STS.gs.SMTeuroparl.txt}
        - {part: dev, name: OnWN, pairs: sts/2012/test/STS.input.surprise.OnWN.txt, gold: sts/2012/test/STS.gs.surprise.OnWN.txt}
        - {part: dev, name: SMTnews, pairs: sts/2012/test/STS.input.surprise.SMTnews.txt, gold: sts/2012/test/STS.gs.surprise.SMTnews.txt}
        - {part: test, name: headlines, pairs: sts/2013/STS.input.headlines.txt, gold: sts/2013/STS.gs.headlines.txt}
        - {part: test, name: OnWN, pairs: sts/2013/STS.input.OnWN.txt, gold: sts/2013/STS.gs.OnWN.txt}
        - {part: test, name: FNWN, pairs: sts/2013/STS.input.FNWN.txt, gold: sts/2013/STS.gs.FNWN.txt}
        # Under an LDC licence, and used only if the mirror has it.
        - {part: test, name: SMT, pairs: sts/2013/STS.input.SMT.txt, gold: sts/2013/STS.gs.SMT.txt, optional: true}
      # Stand-ins are read if the mirror has them and lacks the sources.
      wordnet:
        sources: [{file: wordnet/WordNet-3.0.tar.gz}]
        stand_ins: [{file: wordnet/debian-wordnet-base.tar}]
      paraphrases:
        sources: [{file: meteor/paraphrase-en.gz}]
      wikipedia:
        sources: [{file: text/dbpedia-14.parquet}]
        stand_ins:
          - {file: text/enwiki-vital-2026.leads.tsv.xz}
          - {file: text/enwiki-2015.leads.tsv.xz}
          - {file: text/simplewiki-2017.leads.tsv.xz}
      articles: 100000
      dimensions: 300
      folds: 10
      grid: {C: [1, 2, 4, 8, 16], gamma: [0.005, 0.01, 0.02, 0.04, 0.08], epsilon: [0.2, 0.3, 0.5]}
      regressors: &regressors
        upc-ae: {features: ae, normalization: together}
        upc-aed: {features: aed, normalization: together}
        upc-aed-t: {features: aed-t, normalization: together}
        upc-ae-a: {features: ae, normalization: without-fnwn}
        upc-ae-b: {features: ae, normalization: each-set}
        upc-ae-c: {features: ae, normalization: none}
        upc-esa: {features: esa, normalization: together}
        upc-esa-c: {features: esa, normalization: none}
      encoder: # for similarity-default and similarity-cosine
        name: sentence-transformers/all-mpnet-base-v2
        revision: e8c3b32edf5434bc2275fc9bab85f82640a19130

  laptop:
    note: >-
      Real data on a CPU, with smaller networks and less parsed text than the paper's.
      docs/adapt.md lists the deviations.
    seeds: [1] # each further seed trains every system again
    threads: 1 # a job; two jobs side by side do more than one on two threads
    gpu: false
    examples: false
    treebanks: *treebanks
    augmentation:
      <<: *augmentation
      # Stand-ins are read if the mirror has them and lacks the sources.
      corpora:
        cnn:
          <<: *cnn
          stand_ins: [{file: text/cnn-stories-7054.tar.xz, format: cnn}]
          sentences: 140000
        wikitext:
          <<: *wikitext
          stand_ins:
            - {file: text/wikitext-parts.tar.xz, format: wikitext}
            - {file: text/enwiki-2015.articles.txt.xz, format: wikiextractor}
          sentences: 60000
      shards: 16
      parser:
        package: null
        pos:
          hidden_dim: 128
          char_hidden_dim: 96
          char_emb_dim: 32
          transformed_dim: 96
          deep_biaff_hidden_dim: 128
          composite_deep_biaff_hidden_dim: 32
          tag_emb_dim: 24
          word_cutoff: 2
          dropout: 0.3
          word_dropout: 0.15
          batch_size: 40
          max_steps: 3000
          eval_interval: 300
          max_steps_before_stop: 3000
          log_step: 100
        lemma:
          hidden_dim: 128
          batch_size: 128
          lr: 0.003
          dropout: 0.2
          emb_dropout: 0.2
          num_epoch: 2
          log_step: 200
        depparse:
          hidden_dim: 160
          num_layers: 2
          no_char: true
          deep_biaff_hidden_dim: 96
          word_cutoff: 3
          dropout: 0.25
          word_dropout: 0.2
          optim: adam
          lr: 0.003
          beta2: 0.95
          batch_size: 700
          max_steps: 4800
          eval_interval: 400
          second_optim_start_step: 3600
          second_lr: 0.0005
          log_step: 100
    systems:
      adapt-closed: &small-adapt
        <<: *adapt
        note: Two layers of 256, not 900; forms seen once are kept. EWT r2.3 train alone.
        forms: {min_count: 1, min_share: 0.01}
        training: &small-adapt-training
          <<: *adapt-training
          shape: {layers: 2, hidden: 256, embedding: 128, dropout: 0.3, embedding_range: 1.0}
          learning_rate: 0.002
          decay_start: 8500
          decay_every: 1000
          evaluate_every: 1250
          dev_beam: 3
      adapt-open:
        <<: *small-adapt
        note: Two layers of 256, not 900, on part of one pass over EWT and 200,000 parsed sentences.
        splits: [test]
        parsed_shards: 16
        forms: {min_count: 2, min_share: 0.01}
        linearizations: {treebank: 60, parsed: 8}
        training:
          <<: *small-adapt-training
          shape: {layers: 2, hidden: 256, embedding: 128, dropout: 0.05, embedding_range: 1.0}
          steps: 9000
          decay_start: 6300
          decay_every: 675
          evaluate_every: 1500
      tree-closed: *tree-closed
      tree-french: *tree-french
      tree-korean: *tree-korean
      tree-open:
        <<: *tree-open
        note: EWT train in releases 2.3 and 2.16, and 200,000 parsed sentences.
        parsed_shards: 16
        training: {<<: *tree-open-training, steps: 12000, treebank_share: 0.12, final_share: 0.03}
      tree-rerank: {<<: *tree-rerank, splits: [test]} # A split takes over half a core-hour.
      bundled: *bundled
      tree-parsed-0: &amount
        kind: tree
        note: One small network and a fixed number of steps, for the plot of parsed text.
        treebank: ewt
        splits: [dev]
        training: {members: 1, width: 96, layers: 3, steps: 2500, batch_words: 1000}
      tree-parsed-2: {<<: *amount, parsed_shards: 2}
      tree-parsed-16: {<<: *amount, parsed_shards: 16}
    amounts: [tree-parsed-0, tree-parsed-2, tree-parsed-16]
    ablations:
      baseline: adapt-closed
      by_default: true
      beam: 5
      training:
        shape: {layers: 2, hidden: 128, embedding: 64, dropout: 0.1, embedding_range: 1.0}
        learning_rate: 0.004
        steps: 2000
        decay_start: 1400
        decay_every: 150
    similarity: *similarity

  demo:
    note: >-
      This run checks the installation and supports no claim: its 42 trees were written for the
      project and are model-labelled, and its networks are tiny. The paper's rows are for EWT.
    seeds: [1] # each further seed trains every system again
    threads: 1
    gpu: false
    examples: true
    treebanks:
      demo:
        train: demo/train.conllu
        splits:
          dev: {reference: demo/dev.conllu}
          test: {reference: demo/test.conllu}
    augmentation:
      <<: *augmentation
      treebank: demo
      corpora:
        cnn: {sources: [{file: demo/news.story, format: cnn}], sentences: null}
        wikitext: {sources: [{file: demo/wiki.tokens, format: wikitext}], sentences: null}
      shards: 1
      parser:
        package: null
        pos: {hidden_dim: 32, no_char: true, deep_biaff_hidden_dim: 32, composite_deep_biaff_hidden_dim: 8, word_cutoff: 1, dropout: 0.1, lr: 0.02, max_steps: 40, eval_interval: 20}
        lemma: {dict_only: true}
        depparse: {hidden_dim: 32, num_layers: 1, no_char: true, deep_biaff_hidden_dim: 16, word_cutoff: 1, dropout: 0.1, optim: adam, lr: 0.02, max_steps: 40, eval_interval: 20}
    systems:
      adapt-closed: &tiny-adapt
        <<: *small-adapt
        note: A tiny network.
        treebank: demo
        beam: 5
        training:
          <<: *small-adapt-training
          shape: {layers: 2, hidden: 64, embedding: 32, dropout: 0.1, embedding_range: 1.0}
          vocabulary_min_count: 2
          batch_sentences: 16
          learning_rate: 0.01
          steps: 150
          evaluate_every: 50
      adapt-closed-as-published: {<<: *as-published, treebank: demo, parsed_shards: 1, beam: 5}
      adapt-open:
        <<: *tiny-adapt
        note: A tiny network, with a few parsed sentences.
        parsed_shards: 1
        linearizations: {treebank: 60, parsed: 8}
      tree-closed: &tiny-tree
        kind: tree
        note: A tiny network.
        treebank: demo
        splits: [dev, test]
        training: {members: 1, width: 32, layers: 1, steps: 100}
      tree-open: {<<: *tiny-tree, note: "A tiny network, with a few parsed sentences.", parsed_shards: 1}
      bundled: {<<: *bundled, treebank: demo, splits: [dev, test]}
    amounts: [tree-closed, tree-open]
    ablations: {baseline: adapt-closed, by_default: false, beam: 2, training: {steps: 30}}
    verified: [bundled] # Tiny networks on a few sentences differ too much between processors.
    similarity:
      sets:
        - {part: train, name: news, pairs: demo/sts/train-news.tsv, gold: demo/sts/train-news.tsv}
        - {part: train, name: scenes, pairs: demo/sts/train-scenes.tsv, gold: demo/sts/train-scenes.tsv}
        - {part: dev, name: scenes, pairs: demo/sts/dev-scenes.tsv, gold: demo/sts/dev-scenes.tsv}
        - {part: dev, name: glosses, pairs: demo/sts/dev-glosses.tsv, gold: demo/sts/dev-glosses.tsv}
        - {part: test, name: headlines, pairs: demo/sts/test-headlines.tsv, gold: demo/sts/test-headlines.tsv}
        - {part: test, name: glosses, pairs: demo/sts/test-glosses.tsv, gold: demo/sts/test-glosses.tsv}
      wordnet: {sources: [{file: demo/sts/synonyms.txt}]}
      paraphrases: {sources: [{file: demo/sts/paraphrases.txt}]}
      wikipedia: {sources: [{file: demo/sts/leads.tsv}]}
      articles: 12
      dimensions: 4
      folds: 2
      grid: {C: [1, 4], gamma: [0.02], epsilon: [0.3]}
      regressors: *regressors
      encoder: null

# The author's EWT test outputs under the official scorer, and under sacreBLEU when detokenized.
published:
  adapt-closed: &closed {bleu: 80.40, nist: 13.47, dist: 85.50, exact: 61.24, sacrebleu: 75.58}
  adapt-closed-as-published: *closed
  adapt-closed-retrained: *closed
  adapt-38-epochs: *closed
  adapt-38-epochs-as-published: *closed
  adapt-open: {bleu: 87.50, nist: 13.81, dist: 90.35, exact: 69.96, sacrebleu: 81.57}

# Those outputs themselves, tokenized, under the reference that they are for. errors.md scores them.
published_outputs:
  ud-ewt-r2.3/en_ewt-ud-test.conllu:
    author-closed: sr20/adapt-outputs/closed-test-tokenized.txt
    author-open: sr20/adapt-outputs/open-test-tokenized.txt

published_similarity:
  # Pearson, from UPC-CORE's Tables 2, 4 and 5 and its text. `dev` is the test half of 2012.
  pearson:
    upc-ae: {headlines: 0.6092, OnWN: 0.5679, FNWN: -0.1268, SMT: 0.2090, dev: 0.7269}
    upc-aed: {headlines: 0.4136, OnWN: 0.4770, FNWN: -0.0852, SMT: 0.1662, dev: 0.7638}
    upc-aed-t: {headlines: 0.5119, OnWN: 0.6386, FNWN: -0.0464, SMT: 0.1235, dev: 0.8044}
    upc-ae-a: {headlines: 0.6210, OnWN: 0.5905, FNWN: -0.0987, SMT: 0.2990}
    upc-ae-b: {headlines: 0.6072, OnWN: 0.4767, FNWN: -0.0113, SMT: 0.3236}
    upc-ae-c: {headlines: 0.6590, OnWN: 0.6973, FNWN: 0.1547, SMT: 0.3429}
    upc-esa: {FNWN: 0.1602}
    upc-esa-c: {FNWN: 0.3113}
  tuning: # Table 2: C, gamma, epsilon, Pearson, features before and after, Pearson
    ae: [3.7, 0.06, 0.3, 0.8257, 19, 14, 0.8299]
    aed: [3.8, 0.03, 0.2, 0.8413, 24, 19, 0.8425]
    aed-t: [2.9, 0.02, 0.3, 0.8761, 45, 33, 0.8803]
  sets: # Table 1: pairs, percentages by gold score, and mean, least and greatest length
    2012 MSRpar: [1500, 1.20, 8.13, 17.13, 48.73, 24.80, 17.84, 5, 30]
    2012 MSRvid: [1500, 31.00, 14.13, 15.47, 20.87, 18.53, 6.66, 2, 24]
    2012 SMTeuroparl: [1193, 0.67, 0.42, 1.17, 12.32, 85.4, 21.13, 1, 72]
    2012 OnWN: [750, 2.13, 2.67, 10.40, 25.47, 59.33, 7.57, 1, 34]
    2012 SMTnews: [399, 1.00, 0.75, 5.51, 13.03, 79.70, 11.72, 2, 28]
    2013 headlines: [750, 15.47, 22.00, 16.27, 24.67, 21.60, 7.21, 3, 22]
    2013 OnWN: [561, 36.54, 9.80, 7.49, 17.11, 29.05, 7.17, 5, 22]
    2013 FNWN: [189, 34.39, 29.63, 28.57, 6.88, 0.53, 19.90, 3, 71]
    2013 SMT: [750, 0.00, 0.27, 3.47, 20.40, 75.87, 26.40, 1, 96]
  meaning: {adapt-closed: 90.7, adapt-open: 92.6} # ADAPT's Table 3: people's ratings out of 100

# A claim is replicated if our value is at least the published one, less the tolerance. `ours` and
# `minus` name a system, a split and a metric. Without `published`, the value is the one above.
claims:
  ADAPT:
    - {claim: The closed system's BLEU, ours: [adapt-closed-as-published, test, bleu], tolerance: 1.0, scales: [paper]}
    - {claim: The closed system's NIST, ours: [adapt-closed-as-published, test, nist], tolerance: 0.1, scales: [paper]}
    - {claim: The closed system's DIST, ours: [adapt-closed-as-published, test, dist], tolerance: 1.0, scales: [paper]}
    - {claim: The closed system's BLEU when trained with the parsed forms, ours: [adapt-closed-retrained, test, bleu], tolerance: 1.0, scales: [paper]}
    - {claim: The closed system's BLEU after 38 epochs, ours: [adapt-38-epochs-as-published, test, bleu], tolerance: 1.0, scales: [paper]}
    - {claim: The open system's BLEU, ours: [adapt-open, test, bleu], tolerance: 1.0, scales: [paper]}
    - {claim: The open system's NIST, ours: [adapt-open, test, nist], tolerance: 0.1, scales: [paper]}
    - {claim: The open system's DIST, ours: [adapt-open, test, dist], tolerance: 1.0, scales: [paper]}
    - {claim: Parsed text raises BLEU, ours: [adapt-open, test, bleu], minus: [adapt-closed, test, bleu], tolerance: 2.0}
    - {claim: People find the open system as readable as human text, published: 75.7}
    - {claim: People find the closed system less readable, published: 72.5}
    - {claim: People rate the open system's meaning similarity, published: 92.6}
    - {claim: People rate the closed system's meaning similarity, published: 90.7}
  UPC-CORE:
    - {claim: AE in cross-validation, ours: [upc-ae, cross-validation, pearson], published: 0.8299, tolerance: 0.03}
    - {claim: AED in cross-validation, ours: [upc-aed, cross-validation, pearson], published: 0.8425, tolerance: 0.03}
    - {claim: AED_T in cross-validation, ours: [upc-aed-t, cross-validation, pearson], published: 0.8803, tolerance: 0.03}
    - {claim: AE on 2012 test, ours: [upc-ae, dev, pearson], tolerance: 0.05}
    - {claim: AED on 2012 test, ours: [upc-aed, dev, pearson], tolerance: 0.05}
    - {claim: AED_T on 2012 test, ours: [upc-aed-t, dev, pearson], tolerance: 0.05}
    - {claim: AE on 2013, ours: [upc-ae, test, pearson], tolerance: 0.05}
    - {claim: AED on 2013, ours: [upc-aed, test, pearson], tolerance: 0.05}
    - {claim: AED_T on 2013, ours: [upc-aed-t, test, pearson], tolerance: 0.05}
    - {claim: AE without normalization on 2013, ours: [upc-ae-c, test, pearson], tolerance: 0.05}
    - {claim: Dataset predictors harm 2013, ours: [upc-ae, test, pearson], minus: [upc-aed, test, pearson], tolerance: 0.1}
    - {claim: AE beats AED_T on 2013, ours: [upc-ae, test, pearson], minus: [upc-aed-t, test, pearson], tolerance: 0.012}
    - {claim: Normalizing without FNWN helps, ours: [upc-ae-a, test, pearson], minus: [upc-ae, test, pearson], tolerance: 0.017}
    - {claim: Normalizing each set alone is worse than that, ours: [upc-ae-a, test, pearson], minus: [upc-ae-b, test, pearson], tolerance: 0.038}
    - {claim: Not normalizing helps most, ours: [upc-ae-c, test, pearson], minus: [upc-ae, test, pearson], tolerance: 0.05}
    - {claim: ESA alone beats AE on FNWN, ours: [upc-esa-c, FNWN, pearson], minus: [upc-ae-c, FNWN, pearson], tolerance: 0.15}

# How far `./run verify` lets a score lie from the recorded one, either way: with the same input
# files, and with others. Another processor rounds differently, which acts like another seed.
tolerances:
  bleu: [1.5, 2.5]
  nist: [0.15, 0.25]
  dist: [1.5, 2.5]
  exact: [3.0, 4.0]
  sacrebleu: [1.5, 2.5]
  pearson: [0.05, 0.12]
  spearman: [0.05, 0.12]

comparisons: # paired bootstrap on test: a system, and its baseline
  - [adapt-open, adapt-closed]
  - [tree-closed, adapt-closed]
  - [tree-open, tree-closed]
  - [tree-rerank, tree-open]
  - [adapt-closed-as-published, adapt-closed]
  - [adapt-closed-retrained, adapt-closed-as-published]
  - [adapt-38-epochs-as-published, adapt-38-epochs]
  - [adapt-closed, author-closed]
  - [adapt-closed-as-published, author-closed]
  - [adapt-closed-retrained, author-closed]
  - [adapt-38-epochs-as-published, author-closed]
  - [adapt-open, author-open]
  - [tree-closed, author-closed]
  - [tree-open, author-open]
  - [tree-rerank, author-open]
  - [upc-ae-c, upc-ae]
  - [upc-aed-t, upc-ae]
  - [similarity-default, similarity-cosine]
  - [similarity-default, upc-ae-c]

downloads:
  ud-ewt-r2.3/en_ewt-ud-train.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/840796ca2a3e64adf50b4b122c4a3d4e47b68df5/en_ewt-ud-train.conllu
    sha256: 0d3c2af34502b6a2f590a30b26353e3d08f5e3dc01a6edd9c78696f49e69f2b8
  ud-ewt-r2.3/en_ewt-ud-dev.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/840796ca2a3e64adf50b4b122c4a3d4e47b68df5/en_ewt-ud-dev.conllu
    sha256: 9e0340da5b4ede956b52c4ad2b6ce2a3192c1c7e14d5addbd2f0679a41864432
  ud-ewt-r2.3/en_ewt-ud-test.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/840796ca2a3e64adf50b4b122c4a3d4e47b68df5/en_ewt-ud-test.conllu
    sha256: 849d1814228f7b124daf22c1a1bd7428fcf6d2f3337698f714fe2ea7f0b7e600
  ud-ewt-r2.16/en_ewt-ud-train.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/4c89b5833a70aa5ed3a00bad2f23f57992cc7df8/en_ewt-ud-train.conllu
    sha256: 3fb78e2b55482c8ee00caa653af436c88c9e5bc9a73ce26e4ae3ddc79d2b7e7b
  ud-ewt-r2.16/en_ewt-ud-dev.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/4c89b5833a70aa5ed3a00bad2f23f57992cc7df8/en_ewt-ud-dev.conllu
    sha256: 531a54ff90d6ab12201c5a50c3e78e6ddac4de69abc4bce5d275d3cd29efe2b6
  sr20/inputs/en_ewt-ud-dev.conllu:
    url: https://raw.githubusercontent.com/Henry-E/surface-realization-shallow-task/4e583f4a9baba28f7f0bde1741ac6d52597ce3f9/data/srst_2020/ewt_source/en_ewt-ud-dev.conllu
    sha256: f8518a71f59b94faa5a8f039ecc02aa3bd447fcb3c0317e06c633ae6d40c0d8b
  sr20/inputs/en_ewt-ud-test.conllu:
    url: https://raw.githubusercontent.com/Henry-E/surface-realization-shallow-task/4e583f4a9baba28f7f0bde1741ac6d52597ce3f9/data/srst_2020/ewt_source/en_ewt-ud-test.conllu
    sha256: 91bce85abe8c3e6dff72d1b5a7b750d49e80abbdcf247866b8ab3202ae07e221
  sr20/adapt-outputs/closed-test-tokenized.txt:
    url: https://raw.githubusercontent.com/Henry-E/surface-realization-shallow-task/4e583f4a9baba28f7f0bde1741ac6d52597ce3f9/experiments/format/srst_2020/ewt_only_test_set_13-Oct_11-27_tokenized/en_out.txt
    sha256: 9e7ecda27fd8df2d7ab01489f3b37b787ba07100e96951eb795e1ba83fe16b63
  sr20/adapt-outputs/open-test-tokenized.txt:
    url: https://raw.githubusercontent.com/Henry-E/surface-realization-shallow-task/4e583f4a9baba28f7f0bde1741ac6d52597ce3f9/experiments/format/srst_2020/augmented_and_ewt_test_set_13-Oct_12-07_tokenized/en_out.txt
    sha256: 1dec3d60378304f53071c12809613afaa6d43e6d470e5c43d136abd2fb9ca998
  sr20/inputs/fr_sequoia-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/T1_train-dev/T1-dev/fr_sequoia-ud-dev.conllu
    sha256: 98dec16bd536ecdcd2e8696285f20f2ba9330c60a1a3ea06ee54e9de04a172cd
  ud-other/fr_sequoia-ud-train.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-train/fr_sequoia-ud-train.conllu
    sha256: 7cde3c373d8931cc9b0740a02042f67b3b06ff8329008392820619bec7316a69
  ud-other/fr_sequoia-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-dev/fr_sequoia-ud-dev.conllu
    sha256: 2ff23b8ce87ffb97328bf99a5991a9463974e971353c467b4cf620677b48f10b
  sr20/inputs/ko_gsd-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/T1_train-dev/T1-dev/ko_gsd-ud-dev.conllu
    sha256: 4972ff175b298477ed1c70e630b60bdeb939be0f8f1149c8e6fd0e39dc995bf5
  ud-other/ko_gsd-ud-train.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-train/ko_gsd-ud-train.conllu
    sha256: deec476c41f3ccea91267feaeeeefbedae23a3dacf3aa16bf88242dc794ebecf
  ud-other/ko_gsd-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-dev/ko_gsd-ud-dev.conllu
    sha256: e5fb7a0fef26f7172751b2791112bbc9ae560940e4f1250b6a33f25716b5bbca
  text/cnn_stories.tgz:
    url: https://huggingface.co/datasets/abisee/cnn_dailymail/resolve/11343c3752184397d56efc19a8a7cceb68089318/data/cnn_stories.tgz
    sha256: e8fbc0027e54e0a916abd9c969eb35f708ed1467d7ef4e3b17a56739d65cb200
  text/wikitext-103-raw-v1.zip:
    url: https://huggingface.co/datasets/mattdangerw/wikitext-103-raw/resolve/3555105b17ae31cc619a136fac72dbe2865c3738/wikitext-103-raw-v1.zip
    sha256: 91c00ae287f0d699e18605c84afc9e45c192bc6b7797ff8837e5474655a33794
  ud-other/en_pud-ud-test.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-PUD/fa823ddced21a477e52f7ca1ad2de3b3f0e05102/en_pud-ud-test.conllu
    sha256: 1c869b5f697a6f384a88a430669279a08815041eebdc7f6f79346c894c402e00
  sr20/inputs/en_pud-ud-test.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/SR19_test/T1-test/en_pud-ud-test.conllu
    sha256: d166627931f80d7be2f86695103078fd4daae5d01b990812694c74f6cf9ccda8
  sts/2012/train/STS.input.MSRpar.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-train/STS.input.MSRpar.txt
    sha256: 53b13f0ff68162a4f49051835b4e6ef91111f8dd3e8ffcae5eafd8db70384f90
  sts/2012/train/STS.gs.MSRpar.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-train/STS.gs.MSRpar.txt
    sha256: 8c21613b5416fb45f19434028eb35015165357d0d0d8518c755e44af206f6892
  sts/2012/train/STS.input.MSRvid.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-train/STS.input.MSRvid.txt
    sha256: 06e8689cf0eba38a45475021bd50be3d06c543304533eeac526f9b58ce91fc29
  sts/2012/train/STS.gs.MSRvid.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-train/STS.gs.MSRvid.txt
    sha256: 00d4118c99db24ec70d84c61aefdd0b7c91a7961ddab0cecdbde3d48d6a750a6
  sts/2012/train/STS.input.SMTeuroparl.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-train/STS.input.SMTeuroparl.txt
    sha256: d4751dc01a1e2f3f2044bc3e84a5f669cf0665411c5966e65f9d8bbd499ad41b
  sts/2012/train/STS.gs.SMTeuroparl.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-train/STS.gs.SMTeuroparl.txt
    sha256: b679e8b839a7d7e13ac36d66b06debd6a3abdc4fb4261db7b0958b758db935e8
  sts/2012/test/STS.input.MSRpar.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.input.MSRpar.txt
    sha256: 76bf7089f9e7c05732163a227b3ce679512554513eb783f2548b07d659bd733d
  sts/2012/test/STS.gs.MSRpar.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.gs.MSRpar.txt
    sha256: 5526be59228bc34ccb3cb6f1f56c0d7278d3419b8886713ae016fd92b151f19c
  sts/2012/test/STS.input.MSRvid.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.input.MSRvid.txt
    sha256: 476d14034a241f71b832e4ae557dd6cdbe265b57c915570a2583f93b4456948d
  sts/2012/test/STS.gs.MSRvid.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.gs.MSRvid.txt
    sha256: 9c6096c6bcfb0144c8bbddb00900ca9198c88498630cd0c8f08d18365f1d7150
  sts/2012/test/STS.input.SMTeuroparl.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.input.SMTeuroparl.txt
    sha256: dd31dbb6e7eef8a0d00347fe012f7cf372943167e30f60f6fb3b10219a41941f
  sts/2012/test/STS.gs.SMTeuroparl.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.gs.SMTeuroparl.txt
    sha256: 708530c4d006d06881f3289fce35d624d7efe562dcf0fe5f8aa0eec3a135f6d4
  sts/2012/test/STS.input.surprise.OnWN.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.input.surprise.OnWN.txt
    sha256: 07ec7b91348aece0873b41f7fc4e76e9fddf05bdb82c048c98d92f5db0bec07d
  sts/2012/test/STS.gs.surprise.OnWN.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.gs.surprise.OnWN.txt
    sha256: 088d8ca22c0aa406e4a5d2e6e308a4f38b482b8e736c2445a38ffb6e4c4fb4fd
  sts/2012/test/STS.input.surprise.SMTnews.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.input.surprise.SMTnews.txt
    sha256: 2788a98ef33c3b7b704ef4891fe863cfcf061338e8aa41cb737d0f137f3ba03c
  sts/2012/test/STS.gs.surprise.SMTnews.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2012-test/STS.gs.surprise.SMTnews.txt
    sha256: aa6dfc868db333c43dc59be14d46fa6587c7ebddc0d497e717f647bf35121cf1
  sts/2013/STS.input.headlines.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2013-test/STS.input.headlines.txt
    sha256: 885e6149fff28a79591ba464c13626d03593b822c88c7c04b6564354d31c7561
  sts/2013/STS.gs.headlines.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2013-test/STS.gs.headlines.txt
    sha256: f49f64089011436dd296ef384c07160219406feef7dc4b9fa2af52a519f32bc6
  sts/2013/STS.input.OnWN.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2013-test/STS.input.OnWN.txt
    sha256: 127c66889627f26dc11864dc9be4ba1e4895ed60125985c755429ad588e4b9c8
  sts/2013/STS.gs.OnWN.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2013-test/STS.gs.OnWN.txt
    sha256: 0cd497aaddb00a2fb6db25f77bccfc09e8aa012e11549b81b434bab1a27ad954
  sts/2013/STS.input.FNWN.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2013-test/STS.input.FNWN.txt
    sha256: b48fc64cd85703ac6431f8ea6722f325fe9620fd4f33b3d5c24dd89c553e74bc
  sts/2013/STS.gs.FNWN.txt:
    url: https://raw.githubusercontent.com/STS-NTNU/STS13/8d07c458a5305d234b17932d5a7d35e0cfba8248/data/STS2013-test/STS.gs.FNWN.txt
    sha256: 8ca95b7228119578e2007839cf7969f22c4f1fd41fd610c4b7f9683072d98066
  text/dbpedia-14.parquet:
    url: https://huggingface.co/datasets/fancyzhx/dbpedia_14/resolve/9abd46cf7fc8b4c64290f26993c540b92aa145ac/dbpedia_14/train-00000-of-00001.parquet
    sha256: 0640e4664a99cc94c47db1d7b2e01c14455d5bbecb8183ad1f93bde59f3f28ee
  wordnet/WordNet-3.0.tar.gz:
    url: https://wordnetcode.princeton.edu/3.0/WordNet-3.0.tar.gz
    sha256: 640db279c949a88f61f851dd54ebbb22d003f8b90b85267042ef85a3781d3a52
  meteor/paraphrase-en.gz:
    url: https://github.com/cmu-mtlab/meteor/raw/master/data/paraphrase-en.gz
    sha256: c147ac7d2c91f2fbb3ad31e4b352235061eb83145e0434daf217ee9ca5975f48
